package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Tells the {@code map} calls that the source would compile without. */
final class Mappings {
    private static final Pattern PLAIN_JDK_TYPES =
            Pattern.compile(
                    "java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|java/(math|time)/\\w+|java/nio/file/Path");

    private Mappings() {}

    /** Whether the call is a {@code map} whose function surely returns the type that it takes. */
    static boolean keepsType(LibraryCall call) {
        if (!call.isNamed("map")) {
            return false;
        }
        if (call.parameters().get(0).getClassName().endsWith("UnaryOperator")) {
            return true;
        }
        return call.argument(0).maker() instanceof InvokeDynamicInsnNode lambda
                && lambda.bsmArgs.length > 2
                && lambda.bsmArgs[2] instanceof Type function
                && function.getSort() == Type.METHOD
                && List.of(function.getArgumentTypes()).equals(List.of(function.getReturnType()))
                && hasNoTypeArguments(function.getReturnType().getInternalName(), call);
    }

    private static boolean hasNoTypeArguments(String type, LibraryCall call) {
        CompiledClass own = call.site().owner().neighbour(type);
        return own == null
                ? PLAIN_JDK_TYPES.matcher(type).matches()
                : own.node().signature == null || !own.node().signature.startsWith("<");
    }
}
