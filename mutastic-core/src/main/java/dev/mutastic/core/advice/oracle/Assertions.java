package dev.mutastic.core.advice.oracle;

import dev.mutastic.events.model.Glob;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells from a call alone what it is to a test. It does not look into the project's helpers. */
public final class Assertions {
    /** The part that a call plays. */
    public enum Role {
        /** Fails unless its arguments, or the subject that it is called on, are as expected. */
        CHECK,
        /** Always fails. */
        FAIL,
        /** Checks how code ends: {@code assertThrows}, {@code assertDoesNotThrow}. */
        OUTCOME,
        /** Checks the calls that a mock had. */
        VERIFY,
        /** Takes a value for later checks, or adjusts them: {@code assertThat(x)}, {@code as}. */
        SUBJECT,
        /** Reports the failures that a group or soft assertions have gathered. */
        REPORT,
        OTHER
    }

    private static final String GROUP = "dev/mutastic/expect/ExpectGroup";
    private static final Pattern PLAIN =
            Pattern.compile(
                    "org/junit/(jupiter/api/)?Assert\\w*|junit/framework/(Assert|TestCase)|org/testng/(asserts/)?\\w*Assert\\w*|org/hamcrest/(junit/)?MatcherAssert|kotlin/test/\\w+");
    private static final Pattern FLUENT =
            Pattern.compile("org/assertj/.*|org/fest/assertions/.*|com/google/common/truth/.*");
    private static final Pattern CHAIN =
            Pattern.compile(".*(Assert|Subject|Comparison)\\w*(\\$.*)?");
    private static final Pattern OPENS =
            Pattern.compile("assertThat.*|then.*|that|assertWithMessage|assertAbout|assert_");
    private static final Pattern ADJUSTS =
            Pattern.compile(
                    "as([A-Z].*)?|describedAs|(with(?!Message|Cause|NoCause|StackTrace|RootCause)|using|ignoring|comparing|overriding|extracting|flatExtracting|filteredOn|in[A-Z]).*|map|flatMap|size|named|about|that|isWithin|isNotWithin|hasMessageThat|hasCauseThat|actual|<init>");
    private static final Pattern OUTCOME =
            Pattern.compile(
                    "(assert|expect)(Throws.*|DoesNotThrow|Timeout.*|Fails.*)|(assertThat|then)ThrownBy|isThrownBy|checkResultIsFailure");
    private static final Pattern LOOSE =
            Pattern.compile(
                    "(assert|is|has)?(Not|No(?=ne)).*|assert(InstanceOf|Is|Contains)|is(Positive|Negative|Greater|Less|Between|StrictlyBetween|AtLeast|AtMost|InstanceOf|ExactlyInstanceOf|OfAny|Present|After|Before|CloseTo|SubsetOf|Sorted|Finite).*|isIn|isAnyOf|has(Size|SameSize|Length|MessageContaining|MessageStartingWith).*|doesNot.*|contains(?!Exactly|Only).*|startsWith.*|endsWith.*|matches|(any|all|none)Match");

    private final List<Glob> named;

    /**
     * @param assertionMethods globs of more methods that check their arguments
     */
    public Assertions(List<String> assertionMethods) {
        this.named = Glob.all(assertionMethods);
    }

    public Strictness strictnessOf(MethodInsnNode call) {
        return switch (roleOf(call)) {
            case CHECK ->
                    LOOSE.matcher(nameOf(call)).matches() ? Strictness.LOOSE : Strictness.EXACT;
            case FAIL, VERIFY -> Strictness.EXACT;
            case OUTCOME -> Strictness.LOOSE;
            case SUBJECT, REPORT, OTHER -> Strictness.NONE;
        };
    }

    public Role roleOf(MethodInsnNode call) {
        String name = nameOf(call);
        if (isNamed(call)) {
            return Role.CHECK;
        } else if (call.owner.equals(GROUP)) {
            return name.equals("field")
                    ? Role.CHECK
                    : name.equals("check") ? Role.REPORT : Role.OTHER;
        } else if (call.owner.equals("org/junit/rules/ExpectedException")) {
            return name.startsWith("expect") ? Role.OUTCOME : Role.OTHER;
        } else if (call.owner.equals("org/junit/rules/ErrorCollector")) {
            return name.equals("addError")
                    ? Role.FAIL
                    : name.startsWith("check") ? Role.CHECK : Role.OTHER;
        } else if (call.owner.startsWith("org/mockito/") || call.owner.startsWith("io/mockk/")) {
            return name.matches("(co)?[vV]erify.*|should.*") ? Role.VERIFY : Role.OTHER;
        } else if (PLAIN.matcher(call.owner).matches()) {
            return plain(name);
        }
        return FLUENT.matcher(call.owner).matches() ? fluent(call, name) : Role.OTHER;
    }

    /** Whether a failure waits for a later {@link Role#REPORT}. */
    static boolean isDeferred(MethodInsnNode call) {
        return call.owner.equals(GROUP)
                || call.owner.equals("org/testng/asserts/SoftAssert")
                || (call.owner.startsWith("org/assertj/") && call.owner.contains("SoftAssertions"));
    }

    boolean isNamed(MethodInsnNode call) {
        return !named.isEmpty()
                && named.stream()
                        .anyMatch(
                                glob ->
                                        glob.matches(
                                                glob.isQualified()
                                                        ? call.owner.replace('/', '.')
                                                                + "."
                                                                + nameOf(call)
                                                        : nameOf(call)));
    }

    /** The role of a method of that name in JUnit's or TestNG's own classes. */
    static Role plain(String name) {
        if (name.equals("assertAll")) {
            return Role.REPORT;
        } else if (OUTCOME.matcher(name).matches()) {
            return Role.OUTCOME;
        } else if (name.startsWith("fail")) {
            return Role.FAIL;
        }
        return name.startsWith("assert") || name.equals("expect") ? Role.CHECK : Role.OTHER;
    }

    /** The role of a method of that name, called on what {@code assertThat} gave. */
    static Role inChain(String name) {
        if (OUTCOME.matcher(name).matches()) {
            return Role.OUTCOME;
        }
        return ADJUSTS.matcher(name).matches() ? Role.SUBJECT : Role.CHECK;
    }

    /** Without what Kotlin appends for default arguments. */
    static String nameOf(MethodInsnNode call) {
        return call.name.endsWith("$default")
                ? call.name.substring(0, call.name.length() - 8)
                : call.name;
    }

    private static Role fluent(MethodInsnNode call, String name) {
        if (name.equals("assertAll")
                || name.equals("assertSoftly")
                || (name.equals("close") && isDeferred(call))) {
            return Role.REPORT;
        } else if (OUTCOME.matcher(name).matches()) {
            return Role.OUTCOME;
        } else if (name.startsWith("fail") || name.equals("shouldHaveThrown")) {
            return Role.FAIL;
        } else if (OPENS.matcher(name).matches()) {
            return Role.SUBJECT;
        }
        boolean entry = call.owner.contains("Assertions") || call.owner.contains("Builder");
        return !entry && CHAIN.matcher(call.owner).matches() ? inChain(name) : Role.OTHER;
    }
}
