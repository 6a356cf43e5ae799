package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** How Java or Kotlin spells things, in one test method. */
sealed interface Language permits JavaLanguage, KotlinLanguage {
    Pattern LONG_RUN = Pattern.compile("(?s)(.*?)((\\p{ASCII})\\3{19,}+)(.*)");

    /**
     * A call whose operands have the right types.
     *
     * @param spread whether the last arguments are the elements of a vararg
     */
    record Call(
            ScriptStep step,
            Callee callee,
            @Nullable Expression receiver,
            List<Expression> arguments,
            boolean spread,
            SourceType result) {}

    NamesInScope scope();

    boolean isKotlin();

    /** Whether the code under test is taken not to change the collections that it is given. */
    default boolean passesFixedCollections() {
        return false;
    }

    String type(SourceType type);

    /** A primitive as an object; anything else as it is. */
    Expression boxed(Expression value);

    Expression cast(Expression value, SourceType type);

    String constant(Value.Constant constant);

    String classLiteral(Type type);

    String array(Type type, List<Expression> elements);

    /**
     * A collection of this type; none if it takes statements to fill.
     *
     * @param passed whether the code under test gets it, and so may change it
     */
    Optional<String> collection(
            Value.CollectionOf.Kind kind,
            SourceType type,
            List<Expression> elements,
            boolean passed);

    String call(Call call);

    String declaration(SourceType type, String name, String value);

    String statement(String expression);

    /** A function of no arguments as the last argument of a call. */
    String withLambda(String callee, String firstArgument, String body);

    /** Whether anything written so far uses a raw type. */
    boolean usedRawType();

    /** A literal, so many times over. */
    String repeated(String literal, int times);

    /** A long run of one character is written by its length, which is likely the point. */
    default Expression literal(Object value) {
        Matcher run = LONG_RUN.matcher(value instanceof String text ? text : "");
        if (run.matches() && 2 * run.group(2).length() > run.group().length()) {
            String text =
                    Stream.of(
                                    Literals.of(run.group(1), isKotlin()),
                                    repeated(
                                            Literals.of(run.group(3), isKotlin()),
                                            run.group(2).length()),
                                    Literals.of(run.group(4), isKotlin()))
                            .filter(part -> !part.equals("\"\""))
                            .collect(Collectors.joining(" + "));
            return new Expression(
                    text, SourceType.ofLiteral(value), !run.group(2).equals(value), false);
        }
        return Literals.atLimit(value)
                .filter(text -> !isKotlin())
                .map(
                        text ->
                                new Expression(
                                        text,
                                        SourceType.ofLiteral(value),
                                        text.contains(" "),
                                        false))
                .orElseGet(
                        () ->
                                Expression.of(
                                        Literals.of(value, isKotlin()),
                                        SourceType.ofLiteral(value)));
    }
}
