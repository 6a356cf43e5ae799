package dev.mutastic.core.mutants.equivalent;

import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells the arguments for which the JDK throws a {@code NullPointerException} if they are null. */
final class NullRefusals {
    /** Their documentation says so of every parameter, but for those that it names. */
    private static final Pattern STRICT =
            Pattern.compile(
                    "java/(math|time)/[A-Z]\\w*|java/util/regex/Pattern|java/nio/file/(Files|Paths?)|java/lang/String");

    private static final Pattern LENIENT =
            Pattern.compile(
                    "equalsIgnoreCase|is(Supported|Valid).*|splitAsStream|createTemp.*|format|ofLocal|replace(All|First)");

    /** In which a collection is given elements, or work to do on its own. */
    private static final Pattern BULK =
            Pattern.compile(
                    "java/util/(Collection|List|Set|SortedSet|Map|SortedMap|function/\\w+)");

    private NullRefusals() {}

    /**
     * @param parameter its position, without the receiver
     */
    static boolean refuses(MethodInsnNode call, int parameter) {
        String owner = call.owner;
        String type = Type.getArgumentTypes(call.desc)[parameter].getInternalName();
        if (STRICT.matcher(owner).matches()) {
            return !type.contains("java/lang/Object")
                    && !LENIENT.matcher(call.name).matches()
                    && !owner.endsWith("Exception");
        } else if (JdkCalls.isCollection(owner)) {
            // A map calls its function only if it has to, and some check it only then.
            return BULK.matcher(type).matches()
                    && !call.name.startsWith("compute")
                    && !call.name.equals("merge");
        }
        return switch (owner) {
            case "java/util/Collections" -> parameter == 0 && BULK.matcher(type).matches();
            case "java/util/Arrays" ->
                    parameter == 0
                            && type.startsWith("[")
                            && !call.name.matches("(?i).*(equals|compare|hashCode|toString).*");
            case "java/util/Optional" -> call.name.equals("of");
            case "java/lang/System" -> call.name.equals("arraycopy");
            case "java/util/concurrent/ConcurrentMap", "java/util/concurrent/ConcurrentHashMap" ->
                    parameter == 0 && !call.name.equals("equals");
            default -> false;
        };
    }
}
