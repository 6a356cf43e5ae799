package dev.mutastic.core.advice.oracle;

import dev.mutastic.events.OracleGraph.Determinism;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** What is known of the code outside the project. */
final class KnownLibraries {
    private static final Pattern OF_ASSERTIONS =
            Pattern.compile(
                    "(org/(junit|testng|assertj|hamcrest|fest|opentest4j)|junit|kotlin/test|com/google/common/truth|dev/mutastic/expect)/.*");
    private static final Pattern OF_VALUES =
            Pattern.compile(
                    "java/lang/(Object|String|StringBuilder|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Number|Math)|java/util/(Objects|Arrays|List|Set|Map|Optional)|java/math/Big.*|kotlin/(jvm/internal/Intrinsics|_Assertions|collections/CollectionsKt)");
    private static final Pattern IMMUTABLE =
            Pattern.compile(
                    "Ljava/(lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Class)|math/.*|time/.*|util/regex/Pattern);");
    private static final Pattern RANDOM =
            Pattern.compile(
                    ".*(Random(?!Access)|Faker|kotlin/random/)[^.]*\\..*|.*\\.(random|randomUUID|shuffled?)");
    private static final Pattern TIME =
            Pattern.compile(
                    "java/lang/System\\.(currentTimeMillis|nanoTime)|java/time/(Clock|InstantSource)\\.(system.*|tick.+)|java/util/Calendar\\.getInstance|.*\\.sleep|.*(Stopwatch|StopWatch|TimeSource).*");
    private static final Pattern IO =
            Pattern.compile(
                    "java/io/(File[A-Z]\\w+|RandomAccessFile|Console)\\..*|java/io/File\\.(?!<init>|getName|getPath|getParent|toPath|toString|separator|pathSeparator).*|java/nio/(file/Files|channels/.*)\\..*|java/net/(\\w*Socket|\\w*Connection|InetAddress|http/\\w+)\\..*|java/net/URL\\.open.*|java/sql/(DriverManager|Connection|\\w*Statement|ResultSet)\\..*|java/lang/(System\\.(in|out|err|setIn|setOut|setErr|console)|Process\\w*\\..*|Class\\w*\\.getResource.*)|kotlin/io/(Files|Console|path/).*");
    private static final Pattern OF_THE_JVM =
            Pattern.compile(
                    "java/lang/(reflect/.*|invoke/.*|management/.*|Thread\\..*|Runtime\\..*|System\\.(getenv|getPropert.*|identityHashCode))|java/util/(ServiceLoader\\..*|concurrent/\\w*(Executor|Future|Pool).*)");
    private static final Pattern CHECKING =
            Pattern.compile(
                    "(assert|verify|check|expect|andExpect|should|must|ensure|fail|approve)([A-Z_$].*)?|test[A-Z].*|until.*|statusCode");
    private static final Set<String> FROM_THE_CLOCK =
            Set.of("java/util/Date", "java/util/GregorianCalendar", "org/joda/time/DateTime");

    private final Map<String, Determinism> tags = new HashMap<>();
    private final Map<String, Boolean> inert = new HashMap<>();

    /** Whether its methods give constants for constants. */
    boolean isInert(String owner) {
        return inert.computeIfAbsent(
                owner, key -> asserts(key) || OF_VALUES.matcher(key).matches());
    }

    static boolean asserts(String owner) {
        return OF_ASSERTIONS.matcher(owner).matches();
    }

    static boolean isMutable(String descriptor) {
        return descriptor.length() > 1 && !IMMUTABLE.matcher(descriptor).matches();
    }

    /** Whether an unknown library's method is named like a check. */
    static boolean seemsToCheck(MethodInsnNode call) {
        return !isPlatform(call.owner)
                && !asserts(call.owner)
                && (CHECKING.matcher(call.name).matches()
                        || (call.owner.startsWith("io/kotest/property/")
                                && call.name.matches("for(All|None).*")));
    }

    Determinism tagOf(String owner, String name, String descriptor) {
        return tags.computeIfAbsent(
                owner + "." + name + descriptor, key -> classify(owner, name, descriptor));
    }

    private static Determinism classify(String owner, String name, String descriptor) {
        String member = owner + "." + name;
        boolean now =
                (name.equals("now") && !descriptor.contains("Clock;"))
                        || (FROM_THE_CLOCK.contains(owner)
                                && name.equals("<init>")
                                && descriptor.equals("()V"));
        if (RANDOM.matcher(member).matches()) {
            return Determinism.RANDOM;
        } else if (now || TIME.matcher(member).matches()) {
            return Determinism.TIME;
        } else if (IO.matcher(member).matches()) {
            return Determinism.IO;
        }
        return (isPlatform(owner) || asserts(owner)) && !OF_THE_JVM.matcher(member).matches()
                ? Determinism.PURE
                : Determinism.UNKNOWN;
    }

    private static boolean isPlatform(String owner) {
        return owner.startsWith("java/") || owner.startsWith("kotlin/") || owner.startsWith("[");
    }
}
