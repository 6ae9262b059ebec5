package sparkfit.build;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives the command's jar plain {@link StringBuilder} calls for every {@code +} on strings. As compiled, each makes the
 * JVM generate classes on first use, which no class-data archive can hold, and which a short command feels.
 */
public final class Concatenations {
    private static final Type BUILDER = Type.getType(StringBuilder.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Type OBJECT = Type.getType(Object.class);

    /** In a recipe of {@link java.lang.invoke.StringConcatFactory}, these stand for the next argument and constant. */
    private static final String ARGUMENT = "\1";

    private static final String CONSTANT = "\2";

    private Concatenations() {}

    /** Takes the jar, and rewrites it in place. */
    public static void main(String[] arguments) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            for (Path entry :
                    entries.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(entry)).accept(type, 0);
                if (replaceIn(type)) {
                    ClassWriter rewritten = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                    type.accept(rewritten);
                    Files.write(entry, rewritten.toByteArray());
                }
            }
        }
    }

    /** Each concatenation becomes the call of a new method with the same arguments, so the code around it stays. */
    private static boolean replaceIn(ClassNode type) {
        List<MethodNode> added = new ArrayList<>();
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode call && call.name.equals("makeConcatWithConstants")) {
                    MethodNode joiner = joiner("concatenate$" + added.size(), call);
                    added.add(joiner);
                    method.instructions.set(
                            call,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, joiner.name, call.desc, isInterface));
                }
            }
        }
        return type.methods.addAll(added);
    }

    private static MethodNode joiner(String name, InvokeDynamicInsnNode call) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodNode method = new MethodNode(access, name, call.desc, null, null);
        GeneratorAdapter code = new GeneratorAdapter(method, access, name, call.desc);
        code.newInstance(BUILDER);
        code.dup();
        code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
        int argument = 0;
        int constant = 1;
        for (String piece : ((String) call.bsmArgs[0]).split("(?<=[\1\2])|(?=[\1\2])", -1)) {
            Type type = STRING;
            if (piece.equals(ARGUMENT)) {
                type = code.getArgumentTypes()[argument];
                code.loadArg(argument++);
            } else {
                code.push(piece.equals(CONSTANT) ? (String) call.bsmArgs[constant++] : piece);
            }
            code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {appendedAs(type)}));
        }
        code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
        code.returnValue();
        return method;
    }

    private static Type appendedAs(Type type) {
        return switch (type.getSort()) {
            case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
            case Type.OBJECT, Type.ARRAY -> type.equals(STRING) ? STRING : OBJECT;
            default -> type;
        };
    }
}
