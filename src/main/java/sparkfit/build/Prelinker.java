package sparkfit.build;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns the lambdas, string concatenations and record comparisons of the command's jar into plain calls. The JVM
 * otherwise links each on first use, which a class-data archive cannot spare it.
 */
public final class Prelinker {
    private static final int MAJOR_VERSION_OFFSET = 6;

    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Map<String, ClassNode> changed = new LinkedHashMap<>();

    private Prelinker() {}

    /** Takes the jar, and rewrites it in place. */
    public static void main(String[] arguments) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
            Prelinker linker = new Prelinker();
            linker.read(jar.getPath("/"));
            linker.classes.values().forEach(linker::link);
            for (ClassNode type : linker.changed.values()) {
                ClassWriter bytes = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                type.accept(bytes);
                Files.write(jar.getPath(type.name + ".class"), bytes.toByteArray());
            }
        }
    }

    /** Classes from before Java 11 stay as they are: they cannot lend their private methods to a new class. */
    private void read(Path root) throws IOException {
        try (Stream<Path> entries = Files.walk(root)) {
            for (Path entry :
                    entries.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassReader reader = new ClassReader(Files.readAllBytes(entry));
                if (reader.readUnsignedShort(MAJOR_VERSION_OFFSET) >= Opcodes.V11) {
                    ClassNode type = new ClassNode();
                    reader.accept(type, 0);
                    classes.put(type.name, type);
                }
            }
        }
    }

    /** Each call is replaced by one with the same arguments and result, so the code around it stays valid. */
    private void link(ClassNode type) {
        int count = 0;
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                MethodInsnNode plain = plain(type, instruction, count);
                if (plain != null) {
                    method.instructions.set(instruction, plain);
                    changed.put(type.name, type);
                    count++;
                }
            }
        }
    }

    /** Null for a call that stays, such as a lambda that can be serialized. */
    private @Nullable MethodInsnNode plain(ClassNode type, AbstractInsnNode instruction, int number) {
        if (instruction instanceof MethodInsnNode call && QuickUuids.replace(type.name, call)) {
            return method(type, call.desc, number, QuickUuids::write);
        }
        if (!(instruction instanceof InvokeDynamicInsnNode call)) {
            return null;
        }
        boolean ofRecord = call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
        return switch (ofRecord ? call.name : call.bsm.getName()) {
            case "metafactory" -> lambda(type, call, number);
            case "makeConcatWithConstants" -> method(type, call.desc, number, code -> Concatenations.write(code, call));
            case "equals" -> method(type, call.desc, number, code -> RecordMethods.writeEquals(code, call));
            case "hashCode" -> method(type, call.desc, number, code -> RecordMethods.writeHashCode(code, call));
            default -> null;
        };
    }

    private static MethodInsnNode method(
            ClassNode type, String descriptor, int number, Consumer<GeneratorAdapter> body) {
        String name = "linked$" + number;
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        body.accept(new GeneratorAdapter(access, new Method(name, descriptor), null, null, type));
        boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        return new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, name, descriptor, inInterface);
    }

    private MethodInsnNode lambda(ClassNode type, InvokeDynamicInsnNode call, int number) {
        ClassNode nest = type.nestHostClass == null ? type : Objects.requireNonNull(classes.get(type.nestHostClass));
        ClassNode lambda = new LambdaClass(type.name + "$$Linked" + number, call).in(nest);
        nest.visitNestMember(lambda.name);
        changed.put(nest.name, nest);
        changed.put(lambda.name, lambda);
        return new MethodInsnNode(Opcodes.INVOKESTATIC, lambda.name, LambdaClass.FACTORY, call.desc, false);
    }
}
