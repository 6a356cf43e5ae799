package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The search reads a value of the JDK by its text. A test compares the value itself. */
final class JdkValueSource {
    /** The static method that makes each class's values from their texts. */
    private static final Map<String, String> MAKERS =
            Map.of(
                    "java/time/(Local\\w+|Offset\\w+|ZonedDateTime|Instant|Duration|Period|YearMonth|MonthDay)",
                            "parse",
                    "java/time/Zone(Id|Offset)", "of",
                    "java/util/UUID", "fromString",
                    "java/util/Currency", "getInstance",
                    "java/net/URI", "create");

    private JdkValueSource() {}

    /** What the last step but one gives, if the last only asks such a value for its text. */
    static Optional<Expression> expectedIn(Difference difference, Language language) {
        List<ScriptStep> steps = difference.script().steps();
        ScriptStep last = difference.script().last();
        if (language.isKotlin()
                || !last.name().equals("toString")
                || !last.arguments().isEmpty()
                || !new Value.ResultOf(steps.size() - 2).equals(last.receiver())
                || !(difference.today() instanceof StepOutcome.Returned today
                        && today.value() instanceof Value.Literal text)) {
            return Optional.empty();
        }
        SourceType type = SourceType.of(steps.get(steps.size() - 2).result());
        return source(type, text.value().toString(), language)
                .map(source -> Expression.of(source, type));
    }

    private static Optional<String> source(SourceType type, String text, Language language) {
        String argument = "(" + language.literal(text).text() + ")";
        if (type.name().matches("java/math/Big\\w+")) {
            return Optional.of("new " + language.type(type) + argument);
        } else if (type.name().equals("java/util/Locale")) {
            return constantOf(text).map(name -> language.type(type) + "." + name);
        }
        return MAKERS.entrySet().stream()
                .filter(maker -> type.name().matches(maker.getKey()))
                .findFirst()
                .map(maker -> language.type(type) + "." + maker.getValue() + argument);
    }

    private static Optional<String> constantOf(String locale) {
        return Map.of(
                        "ENGLISH",
                        Locale.ENGLISH,
                        "US",
                        Locale.US,
                        "UK",
                        Locale.UK,
                        "GERMAN",
                        Locale.GERMAN,
                        "GERMANY",
                        Locale.GERMANY,
                        "FRENCH",
                        Locale.FRENCH,
                        "FRANCE",
                        Locale.FRANCE,
                        "ITALY",
                        Locale.ITALY,
                        "JAPAN",
                        Locale.JAPAN,
                        "CANADA",
                        Locale.CANADA)
                .entrySet()
                .stream()
                .filter(each -> each.getValue().toString().equals(locale))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
