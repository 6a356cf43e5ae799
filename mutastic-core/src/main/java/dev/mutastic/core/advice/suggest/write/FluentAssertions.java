package dev.mutastic.core.advice.suggest.write;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Checks in the words of AssertJ, Truth or Hamcrest. */
record FluentAssertions(Language language, AssertionLibrary library) {
    static final String ASSERTJ = "org/assertj/core/api/Assertions";
    static final String TRUTH = "com/google/common/truth/Truth";
    static final String HAMCREST = "org/hamcrest/MatcherAssert";
    static final String MATCHERS = "org/hamcrest/CoreMatchers";
    private static final String ALL_MATCHERS = "org/hamcrest/Matchers";

    private static final Pattern LISTED = Pattern.compile("[\\w.]*\\basList\\((.*)\\)");

    /** The assertion; none if the framework's own must do. */
    Optional<String> write(Expectation check) {
        return switch (library) {
            case ASSERTJ, TRUTH -> Optional.of(chained(check));
            case HAMCREST -> matcher(check).map(matcher -> matched(check.actual(), matcher));
            default -> Optional.empty();
        };
    }

    private String chained(Expectation check) {
        boolean truth = library == AssertionLibrary.TRUTH;
        String expected = "(" + check.expected().text() + ")";
        String rest =
                switch (check.kind()) {
                    case TRUE -> "isTrue()";
                    case FALSE -> "isFalse()";
                    case NEGATIVE -> truth ? "isLessThan(0)" : "isNegative()";
                    case POSITIVE -> truth ? "isGreaterThan(0)" : "isPositive()";
                    case NULL -> "isNull()";
                    case NOT_NULL -> "isNotNull()";
                    case INSTANCE -> "isInstanceOf" + expected;
                    case SAME -> (truth ? "isSameInstanceAs" : "isSameAs") + expected;
                    case NOT_SAME -> (truth ? "isNotSameInstanceAs" : "isNotSameAs") + expected;
                    case NOT_EQUAL -> "isNotEqualTo" + expected;
                    case EQUAL -> equal(check);
                    case CLOSE ->
                            truth
                                    ? "isWithin(" + check.delta() + ").of" + expected
                                    : "isCloseTo(%s, %s(%s))"
                                            .formatted(
                                                    check.expected().text(),
                                                    language.scope().method(ASSERTJ, "within"),
                                                    check.delta());
                };
        String assertThat = language.scope().method(truth ? TRUTH : ASSERTJ, "assertThat");
        return assertThat + "(" + check.actual().text() + ")." + rest;
    }

    private String equal(Expectation check) {
        Expression expected = check.expected();
        if (expected.type().isPrimitive() && expected.text().endsWith(".NaN")) {
            return "isNaN()";
        }
        SourceType actual = check.actual().type();
        Matcher listed = LISTED.matcher(expected.text());
        if (expected.text().matches("[\\w.]*\\bempty(List|Set|Map)\\(\\)|\"\"")
                && actual.name().matches("java/(util/(List|Set|Map)|lang/String)")) {
            return "isEmpty()";
        } else if (listed.matches()
                && actual.name().equals("java/util/List")
                && actual.arguments().size() == 1
                && !actual.hasWildcard()) {
            return "containsExactly("
                    + listed.group(1)
                    + (library == AssertionLibrary.TRUTH ? ").inOrder()" : ")");
        }
        // As primitives, the two zeros are equal.
        boolean zero = expected.text().matches("-?0\\.0f?");
        return "isEqualTo(" + (zero ? language.boxed(expected) : expected).text() + ")";
    }

    private String matched(Expression actual, String matcher) {
        NamesInScope scope = language.scope();
        boolean junit = scope.imports().gives("org.junit.Assert", "assertThat");
        String assertThat = scope.method(junit ? "org/junit/Assert" : HAMCREST, "assertThat");
        return assertThat + "(" + actual.text() + ", " + matcher + ")";
    }

    private Optional<String> matcher(Expectation check) {
        String expected = check.expected().text();
        return switch (check.kind()) {
            case TRUE -> Optional.of(is("true"));
            case FALSE -> Optional.of(is("false"));
            case NULL -> Optional.of(matcher("nullValue", ""));
            case NOT_NULL -> Optional.of(matcher("notNullValue", ""));
            case INSTANCE -> Optional.of(matcher("instanceOf", expected));
            case SAME -> Optional.of(matcher("sameInstance", expected));
            case NOT_SAME -> Optional.of(matcher("not", matcher("sameInstance", expected)));
            case NOT_EQUAL -> Optional.of(matcher("not", is(expected)));
            case CLOSE -> closeTo(check);
            case NEGATIVE, POSITIVE -> Optional.empty();
            case EQUAL -> equalTo(check.expected());
        };
    }

    /** Hamcrest has it for doubles alone, and not in the core that comes with JUnit 4. */
    private Optional<String> closeTo(Expectation check) {
        NamesInScope scope = language.scope();
        if (!check.actual().type().erased().equals(Type.DOUBLE_TYPE)
                || scope.types().classes().find(ALL_MATCHERS) == null) {
            return Optional.empty();
        }
        return Optional.of(
                "%s(%s, %s)"
                        .formatted(
                                scope.method(ALL_MATCHERS, "closeTo"),
                                check.expected().text(),
                                check.delta()));
    }

    private Optional<String> equalTo(Expression expected) {
        if (expected.type().arguments().isEmpty()) {
            return Optional.of(is(expected.text()));
        }
        // Without the cast, type arguments must agree, and a class would be taken for isA.
        return language.isKotlin()
                ? Optional.empty()
                : Optional.of(is(language.cast(expected, SourceType.OBJECT).text()));
    }

    private String is(String expected) {
        boolean is = !language.isKotlin() && !matcher("is", "").contains(".");
        return matcher(is ? "is" : "equalTo", expected);
    }

    private String matcher(String name, String argument) {
        NamesInScope scope = language.scope();
        String owner =
                Stream.of(ALL_MATCHERS, "org/hamcrest/core/Is", "org/hamcrest/core/IsEqual")
                        .filter(each -> scope.imports().gives(NamesInScope.dotted(each), name))
                        .filter(each -> !scope.types().methods(each, name).isEmpty())
                        .findFirst()
                        .orElse(MATCHERS);
        return scope.method(owner, name) + "(" + argument + ")";
    }
}
