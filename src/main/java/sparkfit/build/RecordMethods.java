package sparkfit.build;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes out a record's {@code equals} and {@code hashCode}, as {@link java.lang.runtime.ObjectMethods} has them. */
final class RecordMethods {
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final int HASH_FACTOR = 31;

    /** The record's class and its components' names come before their getters. */
    private static final int FIRST_COMPONENT = 2;

    private RecordMethods() {}

    /** The code takes the record and the other object. */
    static void writeEquals(GeneratorAdapter code, InvokeDynamicInsnNode call) {
        Type record = (Type) call.bsmArgs[0];
        Label differs = code.newLabel();
        code.loadArg(1);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle component : components(call)) {
            for (int argument = 0; argument < 2; argument++) {
                code.loadArg(argument);
                code.checkCast(record);
                load(code, component);
            }
            code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
            code.ifZCmp(GeneratorAdapter.EQ, differs);
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        code.visitFrame(Opcodes.F_NEW, 2, new Object[] {record.getInternalName(), "java/lang/Object"}, 0, null);
        code.push(false);
        code.returnValue();
    }

    /** The code takes the record. */
    static void writeHashCode(GeneratorAdapter code, InvokeDynamicInsnNode call) {
        code.push(0);
        for (Handle component : components(call)) {
            code.push(HASH_FACTOR);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadArg(0);
            load(code, component);
            code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    /** A record compares and hashes a primitive as its box does. */
    private static void load(GeneratorAdapter code, Handle component) {
        Type type = Type.getType(component.getDesc());
        code.getField(Type.getObjectType(component.getOwner()), component.getName(), type);
        code.valueOf(type);
    }

    private static List<Handle> components(InvokeDynamicInsnNode call) {
        return Arrays.stream(call.bsmArgs, FIRST_COMPONENT, call.bsmArgs.length)
                .map(Handle.class::cast)
                .toList();
    }
}
