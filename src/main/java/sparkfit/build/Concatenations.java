package sparkfit.build;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes out a {@code +} on strings as {@link StringBuilder} calls. */
final class Concatenations {
    private static final Type BUILDER = Type.getType(StringBuilder.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Type OBJECT = Type.getType(Object.class);

    /** In a recipe of {@link java.lang.invoke.StringConcatFactory}, these stand for the next argument and constant. */
    private static final String ARGUMENT = "\1";

    private static final String CONSTANT = "\2";

    private Concatenations() {}

    /** The code takes the arguments of the call, and returns them joined. */
    static void write(GeneratorAdapter code, InvokeDynamicInsnNode call) {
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
    }

    private static Type appendedAs(Type type) {
        return switch (type.getSort()) {
            case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
            case Type.OBJECT, Type.ARRAY -> type.equals(STRING) ? STRING : OBJECT;
            default -> type;
        };
    }
}
