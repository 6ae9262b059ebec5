package sparkfit.build;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes the class that {@link java.lang.invoke.LambdaMetafactory} would make for one lambda or method reference. */
final class LambdaClass {
    /** The static method that takes the captured values and returns the lambda. */
    static final String FACTORY = "capture$";

    private static final String ONLY_INSTANCE = "INSTANCE";
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode node = new ClassNode();
    private final InvokeDynamicInsnNode call;
    private final Type self;
    private final Type[] captured;
    private final Method constructor;

    LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.call = call;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(call.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** As a member of the nest, it may call the private method that holds the lambda's body. */
    ClassNode in(ClassNode nest) {
        String[] interfaces = {Type.getReturnType(call.desc).getInternalName()};
        int access = ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC;
        node.visit(nest.version, access, self.getInternalName(), null, OBJECT.getInternalName(), interfaces);
        node.visitNestHost(nest.name);
        writeConstructor();
        writeFactory();
        writeMethod((Type) call.bsmArgs[0], (Handle) call.bsmArgs[1], (Type) call.bsmArgs[2]);
        return node;
    }

    private void writeConstructor() {
        GeneratorAdapter code = method(ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int index = 0; index < captured.length; index++) {
            node.visitField(ACC_PRIVATE | ACC_FINAL, field(index), captured[index].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(index);
            code.putField(self, field(index), captured[index]);
        }
        code.returnValue();
    }

    /** A lambda that captures nothing is always the same object, as it is when the JVM links it. */
    private void writeFactory() {
        GeneratorAdapter code = method(ACC_STATIC, new Method(FACTORY, call.desc));
        if (captured.length == 0) {
            node.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, ONLY_INSTANCE, self.getDescriptor(), null, null);
            GeneratorAdapter initializer = method(ACC_STATIC, Method.getMethod("void <clinit>()"));
            construct(initializer);
            initializer.putStatic(self, ONLY_INSTANCE, self);
            initializer.returnValue();
            code.getStatic(self, ONLY_INSTANCE, self);
        } else {
            construct(code);
        }
        code.returnValue();
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    /** {@code erased} is the interface's method as declared, and {@code specific} as this lambda's type has it. */
    private void writeMethod(Type erased, Handle target, Type specific) {
        GeneratorAdapter code = method(ACC_PUBLIC, new Method(call.name, erased.getDescriptor()));
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        for (int index = 0; index < captured.length; index++) {
            code.loadThis();
            code.getField(self, field(index), captured[index]);
        }
        Type[] given = specific.getArgumentTypes();
        for (int index = 0; index < given.length; index++) {
            code.loadArg(index);
            convert(code, erased.getArgumentTypes()[index], given[index]);
            convert(code, given[index], wanted.get(captured.length + index));
        }
        code.visitMethodInsn(
                opcode(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        // A return leaves whatever else is on the stack, so an unwanted result needs no pop.
        if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, constructs ? owner : Type.getReturnType(target.getDesc()), erased.getReturnType());
        }
        code.returnValue();
    }

    private static int opcode(Handle target) {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        };
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (primitive(from) && primitive(to)) {
            code.cast(from, to);
        } else if (primitive(from)) {
            code.valueOf(from);
        } else if (primitive(to) && from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (primitive(to)) {
            code.unbox(to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean primitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    private static String field(int index) {
        return "captured" + index;
    }

    private GeneratorAdapter method(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, node);
    }
}
