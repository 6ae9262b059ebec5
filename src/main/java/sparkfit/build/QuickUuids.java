package sparkfit.build;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodInsnNode;

/** Drools names its variables and classes by random UUIDs. They keep no secret, and secure ones are slow to start. */
final class QuickUuids {
    private static final Type ID = Type.getType(UUID.class);
    private static final Type RANDOM = Type.getType(ThreadLocalRandom.class);

    private QuickUuids() {}

    static boolean replace(String caller, MethodInsnNode call) {
        return caller.startsWith("org/drools/")
                && call.owner.equals(ID.getInternalName())
                && call.name.equals("randomUUID");
    }

    static void write(GeneratorAdapter code) {
        code.newInstance(ID);
        code.dup();
        for (int half = 0; half < 2; half++) {
            code.invokeStatic(RANDOM, new Method("current", RANDOM, new Type[0]));
            code.invokeVirtual(RANDOM, Method.getMethod("long nextLong()"));
        }
        code.invokeConstructor(ID, Method.getMethod("void <init>(long, long)"));
        code.returnValue();
    }
}
