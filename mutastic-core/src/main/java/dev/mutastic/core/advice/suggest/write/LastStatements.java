package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * The statements that make the last call and check it.
 *
 * @param inLambda whether that call is in a lambda, so that the method need not declare what it
 *     throws
 */
record LastStatements(List<String> lines, boolean inLambda) {
    static LastStatements of(
            Difference difference, Checked body, Language language, TestStyle style) {
        PlainAssertions plain = new PlainAssertions(language, style.framework(), style.library());
        if (difference.today() instanceof StepOutcome.Threw threw) {
            return throwing(threw, difference.withMutant(), body, plain, style);
        }
        // A constructor gives an object, if it does not throw.
        boolean made =
                difference.today() instanceof StepOutcome.Completed
                        && !difference.script().steps().isEmpty()
                        && difference.script().last().constructs()
                        && difference.withMutant() instanceof StepOutcome.Threw;
        Optional<Expectation> check =
                made ? Optional.empty() : Expectation.of(difference, body, language);
        if (check.isEmpty()) {
            return completing(difference.withMutant(), body, plain);
        }
        return checking(check.get(), language, style);
    }

    static LastStatements checking(Expectation check, Language language, TestStyle style) {
        String assertion =
                new FluentAssertions(language, style.library())
                        .write(check)
                        .orElseGet(
                                () ->
                                        new PlainAssertions(
                                                        language,
                                                        style.framework(),
                                                        style.library())
                                                .write(check));
        return new LastStatements(List.of(language.statement(assertion)), false);
    }

    private static LastStatements completing(
            StepOutcome withMutant, Checked body, PlainAssertions plain) {
        Language language = plain.language();
        String call = body.last().text();
        if (withMutant instanceof StepOutcome.Threw
                && plain.library() == AssertionLibrary.ASSERTJ) {
            String callee = language.scope().method(FluentAssertions.ASSERTJ, "assertThatCode");
            return lambda(
                    language,
                    language.withLambda(callee, "", call) + ".doesNotThrowAnyException()");
        }
        // Kotlin cannot choose between the overloads of assertDoesNotThrow.
        if (withMutant instanceof StepOutcome.Threw
                && !language.isKotlin()
                && plain.has("assertDoesNotThrow", "(")) {
            return lambda(
                    language, language.withLambda(plain.callee("assertDoesNotThrow"), "", call));
        }
        String note =
                withMutant instanceof StepOutcome.Hung ? "// Must return." : "// Must not throw.";
        return new LastStatements(List.of(note, language.statement(body.last().text())), false);
    }

    private static LastStatements throwing(
            StepOutcome.Threw today,
            StepOutcome withMutant,
            Checked body,
            PlainAssertions plain,
            TestStyle style) {
        String indent = style.indent();
        Type thrown = today.type();
        Language language = plain.language();
        NamesInScope scope = language.scope();
        SourceType type = scope.access().nearest(SourceType.of(thrown));
        // The mutant throws a subclass, which a check for the class would let through.
        boolean exactly =
                withMutant instanceof StepOutcome.Threw other
                        && !other.type().equals(thrown)
                        && scope.types().widens(SourceType.of(other.type()), type);
        // It throws the same class, so only the message can tell.
        String text =
                withMutant instanceof StepOutcome.Threw same && same.type().equals(thrown)
                        ? today.message()
                        : null;
        Expression said = text == null ? null : language.literal(text);
        boolean looks = exactly || said != null;
        if (exactly && !type.erased().equals(thrown)) {
            throw new Unwritable(thrown.getClassName());
        }
        String literal = language.classLiteral(type.erased());
        String call = body.last().text();
        if (plain.library() == AssertionLibrary.ASSERTJ) {
            String callee = scope.method(FluentAssertions.ASSERTJ, "assertThatThrownBy");
            String check =
                    (exactly ? ".isExactlyInstanceOf(" : ".isInstanceOf(")
                            + literal
                            + ")"
                            + (said == null ? "" : ".hasMessage(" + said.text() + ")");
            return lambda(language, language.withLambda(callee, "", call) + check);
        }
        if (exactly && !language.isKotlin() && plain.has("assertThrowsExactly", "(")) {
            return lambda(
                    language,
                    language.withLambda(plain.callee("assertThrowsExactly"), literal, call));
        }
        Optional<String> caught = assertThrows(type, call, looks, plain);
        if (caught.isPresent() && looks) {
            return new LastStatements(
                    List.of(
                            language.declaration(type, "thrown", caught.get()),
                            language.statement(isExactly(type, said, "thrown", plain))),
                    true);
        } else if (caught.isPresent()) {
            return lambda(language, caught.get());
        }
        if (scope.types().classes().extendsType("java/lang/AssertionError", type.name())) {
            throw new Unwritable("a catch that would hide the call of fail");
        }
        String name = language.type(type);
        String message = "\"Expected " + scope.types().classes().simpleName(type.name()) + "\"";
        List<String> lines =
                List.of(
                        "try {",
                        indent + language.statement(call),
                        indent + language.statement(plain.call("fail", message)),
                        language.isKotlin()
                                ? "} catch (expected: " + name + ") {"
                                : "} catch ("
                                        + (style.habits().isFinal() ? "final " : "")
                                        + name
                                        + " expected) {",
                        indent
                                + (looks
                                        ? language.statement(
                                                isExactly(type, said, "expected", plain))
                                        : "// expected"),
                        "}");
        return new LastStatements(lines, false);
    }

    /** An assertion that gives the exception, if {@code needed}; none if the framework has none. */
    private static Optional<String> assertThrows(
            SourceType type, String call, boolean needed, PlainAssertions plain) {
        Language language = plain.language();
        boolean reified =
                language.isKotlin()
                        && language.scope()
                                .imports()
                                .gives("org.junit.jupiter.api", "assertThrows");
        if (reified || plain.library() == AssertionLibrary.KOTLIN_TEST) {
            String callee = reified ? "assertThrows" : plain.callee("assertFailsWith");
            return Optional.of(
                    language.withLambda(callee + "<" + language.type(type) + ">", "", call));
        }
        String name =
                needed && plain.framework() == Framework.TESTNG ? "expectThrows" : "assertThrows";
        return plain.has(name, "(Ljava/lang/Class;")
                ? Optional.of(
                        language.withLambda(
                                plain.callee(name), language.classLiteral(type.erased()), call))
                : Optional.empty();
    }

    private static String isExactly(
            SourceType type,
            @Nullable Expression message,
            String exception,
            PlainAssertions plain) {
        Language language = plain.language();
        if (message != null) {
            String getter = language.isKotlin() ? ".message" : ".getMessage()";
            return plain.write(
                    new Expectation(
                            Expectation.Kind.EQUAL,
                            Expression.of(exception + getter, message.type()),
                            message));
        }
        String actual = exception + (language.isKotlin() ? ".javaClass" : ".getClass()");
        return plain.write(
                new Expectation(
                        Expectation.Kind.EQUAL,
                        Expression.of(actual, SourceType.OBJECT),
                        Expression.of(language.classLiteral(type.erased()), SourceType.OBJECT)));
    }

    private static LastStatements lambda(Language language, String assertion) {
        return new LastStatements(List.of(language.statement(assertion)), true);
    }
}
