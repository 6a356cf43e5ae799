package dev.mutastic.core.advice.suggest.write;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How a class names its tests.
 *
 * @param prefix {@code test}, {@code test_} or nothing
 */
record NameStyle(String prefix, Grammar grammar, Joining joining) {
    /** The order of a name's parts. */
    enum Grammar {
        /** {@code givenEmptyCodeWhenIsValidThenReturnsFalse} */
        GIVEN("(?i)given.*"),
        /** {@code whenIsValidForEmptyCodeThenReturnsFalse} */
        WHEN("(?i)when.*"),
        /** {@code shouldReturnFalseFromIsValidForEmptyCode} */
        SHOULD_FIRST("(?i)should.*"),
        /** {@code isValidShouldReturnFalseForEmptyCode} */
        SHOULD(".+(Should|[_ ]should).*"),
        /** {@code isValidReturnsFalseForEmptyCode} */
        PLAIN(".*");

        private final String pattern;

        Grammar(String pattern) {
            this.pattern = pattern;
        }
    }

    /** What stands between the words. */
    enum Joining {
        /** Spaces, between Kotlin's backticks. */
        SENTENCE(".* .*"),
        SNAKE("[a-z0-9]+(_[a-z0-9]+)+"),
        /** Camel case, with an underscore between subject, condition and outcome. */
        PARTS(".+_\\p{Alpha}.*"),
        CAMEL(".*");

        private final String pattern;

        Joining(String pattern) {
            this.pattern = pattern;
        }
    }

    /** The style that most of the names have. */
    static NameStyle of(List<String> names, Framework framework, boolean kotlin) {
        String prefix = "";
        if (most(names, "test_.*")) {
            prefix = "test_";
        } else if (framework == Framework.JUNIT3 || most(names, "test.*")) {
            prefix = "test";
        }
        List<String> bare = names.stream().map(name -> name.replaceFirst("^test_?", "")).toList();
        // One word fits any way of joining.
        List<String> joined = names.stream().filter(name -> !name.matches("[a-z0-9]+")).toList();
        return new NameStyle(
                prefix,
                Arrays.stream(Grammar.values())
                        .filter(each -> most(bare, each.pattern))
                        .findFirst()
                        .orElse(Grammar.PLAIN),
                Arrays.stream(Joining.values())
                        .filter(each -> kotlin || each != Joining.SENTENCE)
                        .filter(each -> most(joined, each.pattern))
                        .findFirst()
                        .orElse(Joining.CAMEL));
    }

    /** The name as the class file has it, without backticks. */
    String name(Behaviour behaviour) {
        List<String> parts =
                parts(behaviour).stream().map(String::strip).filter(it -> !it.isEmpty()).toList();
        String all = String.join(" ", parts);
        String name =
                switch (joining) {
                    case SENTENCE -> all.replaceAll(" +", " ");
                    case SNAKE -> Identifiers.words(all).replace(' ', '_').toLowerCase(Locale.ROOT);
                    case PARTS ->
                            parts.stream().map(NameStyle::camel).collect(Collectors.joining("_"));
                    case CAMEL -> prefix.equals("test") ? joined(all) : camel(all);
                };
        if (!prefix.equals("test")) {
            return prefix + name;
        }
        return prefix + (joining == Joining.SENTENCE ? " " + name : Identifiers.upperFirst(name));
    }

    private List<String> parts(Behaviour it) {
        String then = "then " + it.does();
        return switch (grammar) {
            case GIVEN ->
                    List.of(
                            it.condition()
                                    .replaceFirst("^(for |after |with |when )?(?=.)", "given "),
                            "when " + it.subject(),
                            then);
            case WHEN -> List.of("when " + it.subject() + " " + it.condition(), then);
            case SHOULD_FIRST -> shouldFirst(it);
            case SHOULD -> List.of(it.subject(), it.should(), it.condition());
            case PLAIN ->
                    joining == Joining.PARTS
                            ? List.of(it.subject(), it.condition(), it.does())
                            : List.of(it.subject(), it.does(), it.condition());
        };
    }

    /** The method is not named again where the outcome's words, or its own, already say it. */
    private static List<String> shouldFirst(Behaviour it) {
        String method = Identifiers.words(it.subject());
        boolean changes = it.verb() == Behaviour.Verb.SET || it.verb() == Behaviour.Verb.UPDATE;
        if (Identifiers.words(it.should()).endsWith(" " + method.replaceFirst("^get ", ""))) {
            return List.of(it.should(), it.condition());
        } else if (changes && method.endsWith(" " + it.object())) {
            return List.of("should " + it.subject(), it.condition());
        }
        if (it.object().matches("true|false") && method.matches("(is|has) \\w+( \\w+)?")) {
            return List.of(
                    (it.object().equals("true") ? "should " : "should not ")
                            + method.replaceFirst("^is", "be").replaceFirst("^has", "have"),
                    method.matches(".* (by|to|of|with|than|in|from)")
                            ? it.condition().replaceFirst("^for ", "")
                            : it.condition());
        }
        boolean gives = it.verb() == Behaviour.Verb.RETURN || it.verb() == Behaviour.Verb.THROW;
        return List.of(
                it.should(),
                (gives ? "from " : changes ? "via " : "in ") + it.subject() + " " + it.condition());
    }

    private static String camel(String words) {
        return Identifiers.lowerFirst(joined(words));
    }

    private static String joined(String words) {
        return Arrays.stream(words.split(" +"))
                .map(Identifiers::upperFirst)
                .collect(Collectors.joining());
    }

    private static boolean most(List<String> names, String pattern) {
        return names.stream().filter(name -> name.matches(pattern)).count() * 2 > names.size();
    }
}
