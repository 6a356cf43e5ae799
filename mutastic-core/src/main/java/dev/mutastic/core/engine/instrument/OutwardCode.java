package dev.mutastic.core.engine.instrument;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the code that may use state which the worker cannot watch: a library's, the JDK's own, or
 * any outside the JVM. Whatever is not known to keep none counts.
 */
final class OutwardCode {
    private static final Pattern STATELESS_TYPE =
            Pattern.compile(
                    "\\[.*|java/(math|text|time|nio/charset)/(?!zone/ZoneRulesProvider).*"
                            + "|java/nio/\\w*Buffer"
                            + "|java/lang/(Object|String\\w*|Char\\w+|Boolean|Byte|Short|Integer|Long|Float|Double"
                            + "|Number|Math|Enum|Record|Comparable|Iterable|Appendable|Throwable)"
                            + "|java/(lang|io|net)/\\w*(Exception|Error)|java/net/(URI|IDN)"
                            + "|java/util/(?!ServiceLoader|Timer|Formatter|Scanner|\\w*ResourceBundle|Weak)[\\w$]+"
                            + "|java/util/(regex|function|stream|concurrent/atomic)/.*"
                            + "|java/io/(String|CharArray|ByteArray|Buffered|InputStream|OutputStream|Reader|Writer)\\w*"
                            + "|kotlin/(jvm/internal|collections|text|ranges)/.*"
                            + "|junit/framework/(Assert|TestCase)|org/junit/Assert|org/hamcrest/.*"
                            + "|org/junit/jupiter/(api/Assertions|params/provider/Arguments)");

    private static final Pattern STATELESS_MEMBER =
            Pattern.compile(
                    "java/lang/System\\.(arraycopy|lineSeparator|getProperty)|java/(lang/Thread|util/concurrent/TimeUnit)\\.sleep"
                            + "|java/lang/Class\\.(get\\w*Name|is\\w+|cast|getComponentType|desiredAssertionStatus)"
                            + "|java/io/Print(Stream|Writer)\\.\\w+"
                            + "|org/assertj/core/api/\\w+\\.(?!set|use|register|remove|extracting).*");

    /** These leave the running of a test to JUnit itself. Others may bring an extension. */
    private static final Pattern PLAIN_ANNOTATION =
            Pattern.compile(
                    "L(java/lang/\\w+|kotlin/\\w+|org/junit/(Test|Before\\w*|After\\w*|Ignore)"
                            + "|org/junit/jupiter/(api|api/condition|params|params/provider)/\\w+);");

    private final Predicate<String> inProject;
    private final Map<String, Boolean> statelessTypes = new ConcurrentHashMap<>();

    /** {@code inProject} takes an internal name. */
    OutwardCode(Predicate<String> inProject) {
        this.inProject = inProject;
    }

    /** Whether a library may act for the class with no call from it, or its fields go unwatched. */
    boolean surround(ClassNode node) {
        return !StateProbes.canWatch(node)
                || (node.superName != null && !isKnown(node.superName))
                || node.interfaces.stream()
                        .anyMatch(name -> !name.startsWith("java/") && !isKnown(name))
                || Stream.of(
                                Stream.of(
                                        Objects.requireNonNullElse(
                                                node.visibleAnnotations,
                                                List.<AnnotationNode>of())),
                                node.fields.stream().map(field -> field.visibleAnnotations),
                                node.methods.stream().map(method -> method.visibleAnnotations),
                                node.methods.stream()
                                        .filter(
                                                method ->
                                                        method.visibleParameterAnnotations != null)
                                        .flatMap(
                                                method ->
                                                        Stream.of(
                                                                method.visibleParameterAnnotations)))
                        .flatMap(lists -> lists)
                        .anyMatch(OutwardCode::anyUnknown);
    }

    boolean areIn(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (isContact(instruction)) {
                return true;
            }
        }
        return false;
    }

    boolean isContact(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return isContact(call.owner, call.name);
        }
        if (instruction instanceof FieldInsnNode field) {
            boolean readsJdk =
                    field.getOpcode() == Opcodes.GETSTATIC && field.owner.startsWith("java/");
            return !readsJdk && !isKnown(field.owner);
        }
        return instruction instanceof InvokeDynamicInsnNode dynamic
                && (!dynamic.bsm.getOwner().startsWith("java/")
                        || Stream.of(dynamic.bsmArgs)
                                .anyMatch(
                                        argument ->
                                                argument instanceof Handle handle
                                                        && isContact(
                                                                handle.getOwner(),
                                                                handle.getName())));
    }

    /** An identity hash differs from one run to the next. */
    boolean isContact(String owner, String name) {
        return isKnown(owner)
                ? name.equals("hashCode") && owner.equals("java/lang/Object")
                : !STATELESS_MEMBER.matcher(owner + "." + name).matches();
    }

    private boolean isKnown(String type) {
        return statelessTypes.computeIfAbsent(
                type, name -> inProject.test(name) || STATELESS_TYPE.matcher(name).matches());
    }

    private static boolean anyUnknown(@Nullable List<AnnotationNode> annotations) {
        return annotations != null
                && annotations.stream()
                        .anyMatch(
                                annotation -> !PLAIN_ANNOTATION.matcher(annotation.desc).matches());
    }
}
