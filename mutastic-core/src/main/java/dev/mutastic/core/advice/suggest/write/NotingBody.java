package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The statements of a test that takes the calls of one method down, in a lambda or in an anonymous
 * subclass, and asserts the list of them.
 */
final class NotingBody {
    private static final SourceType TEXTS =
            SourceType.of(
                    Type.getType(List.class), List.of(SourceType.of(Type.getType(String.class))));

    private final Difference difference;
    private final NotedCall noted;
    private final Language language;
    private final TestStyle style;
    private final VariableNames locals = new VariableNames();
    private final LambdaSource lambdas;
    private final String list = locals.named("calls");
    private final Set<Integer> subclassed = new TreeSet<>();
    private final ScriptBody body;

    /** Throws {@link Unwritable} in Kotlin. */
    NotingBody(Difference difference, NotedCall noted, Language language, TestStyle style) {
        if (language.isKotlin()) {
            throw new Unwritable(noted.name());
        }
        this.difference = difference;
        this.noted = noted;
        this.language = language;
        this.style = style;
        this.lambdas = new LambdaSource(language, locals);
        Map<ScriptBody.Place, Expression> spelled = new HashMap<>();
        List<ScriptStep> steps = difference.script().steps();
        for (int at = 0; at < steps.size(); at++) {
            ScriptStep step = steps.get(at);
            if (!noted.inLambda() && noted.isIn(step)) {
                subclassed.add(at);
            }
            for (int i = 0; i < step.arguments().size(); i++) {
                if (noted.isIn(step.arguments().get(i))) {
                    spelled.put(
                            new ScriptBody.Place(at, i),
                            lambdas.of(callee(step).signature().types().get(i), this::note));
                }
            }
        }
        this.body =
                new ScriptBody(
                        language,
                        locals,
                        difference.script(),
                        subclassed,
                        spelled,
                        ScriptBody.Density.READABLE);
    }

    List<String> lines() {
        List<String> declared =
                subclassed.stream()
                        .map(
                                step ->
                                        " "
                                                + body.values()
                                                        .expected(new Value.ResultOf(step))
                                                        .text()
                                                + " = new ")
                        .toList();
        List<String> override = subclassed.isEmpty() ? List.of() : override();
        List<String> lines = new ArrayList<>();
        lines.add(
                language.declaration(
                        TEXTS,
                        list,
                        "new " + language.scope().className("java/util/ArrayList") + "<>()"));
        for (String line : body.statements()) {
            if (declared.stream().anyMatch(line::contains)) {
                lines.add(line.substring(0, line.length() - 1) + " {");
                override.forEach(each -> lines.add(style.indent() + each));
                lines.add("};");
            } else {
                lines.add(line);
            }
        }
        if (!subclassed.contains(difference.script().steps().size() - 1)) {
            lines.add(language.statement(body.last().text()));
        }
        Expectation check =
                new Expectation(
                        Expectation.Kind.EQUAL,
                        Expression.of(list, TEXTS),
                        body.values().expected(expected()));
        lines.addAll(LastStatements.checking(check, language, style).lines());
        return lines;
    }

    List<String> exceptions() {
        return body.exceptions(true);
    }

    /** The ways to name the test, for the step that it is about. */
    List<Behaviour> ways(ScriptStep step) {
        Behaviour plain =
                new Behaviour(
                        step.constructs() ? "constructor" : step.name(),
                        ValueWords.elements(expected()).isEmpty()
                                ? Behaviour.Verb.NOT_CALL
                                : Behaviour.Verb.CALL,
                        (step.name().equals(noted.name()) ? "inner " : "")
                                + Identifiers.words(noted.name()),
                        "");
        List<Type> parameters = callee(step).parameters();
        if (parameters.isEmpty()) {
            return List.of(plain);
        }
        String first =
                Identifiers.words(
                        parameters
                                .get(0)
                                .getClassName()
                                .replaceAll(".*[.$]", "")
                                .replace("[]", "Array"));
        String others =
                callee(step).parameterNames().stream()
                        .skip(1)
                        .map(Identifiers::words)
                        .collect(Collectors.joining(" and "));
        Behaviour typed = plain.and("for " + first);
        return List.of(plain, typed, typed.and(others.isEmpty() ? "" : "with " + others));
    }

    private Value expected() {
        return ((StepOutcome.Returned) difference.today()).value();
    }

    private List<String> override() {
        Callee method =
                callee(
                        new ScriptStep(
                                noted.holder(),
                                noted.name(),
                                noted.descriptor(),
                                Value.NULL,
                                List.of()));
        List<String> names = lambdas.parametersOf(method);
        String parameters =
                IntStream.range(0, names.size())
                        .mapToObj(
                                i ->
                                        language.type(SourceType.of(method.parameters().get(i)))
                                                + " "
                                                + names.get(i))
                        .collect(Collectors.joining(", "));
        String thrown =
                method.method().exceptions.stream()
                        .map(language.scope()::className)
                        .collect(Collectors.joining(", "));
        List<String> lines = new ArrayList<>();
        lines.add("@Override");
        lines.add(
                "%s void %s(%s)%s {"
                        .formatted(
                                method.is(Opcodes.ACC_PUBLIC) ? "public" : "protected",
                                noted.name(),
                                parameters,
                                thrown.isEmpty() ? "" : " throws " + thrown));
        lines.add(style.indent() + note(names) + ";");
        if (Instructions.in(method.method()).count() != 1) {
            lines.add(
                    style.indent()
                            + "super.%s(%s);".formatted(noted.name(), String.join(", ", names)));
        }
        lines.add("}");
        return lines;
    }

    private String note(List<String> names) {
        String shown =
                noted.shown().stream().map(names::get).collect(Collectors.joining(" + \" \" + "));
        return "%s.add(\"%s%s)"
                .formatted(list, noted.name(), shown.isEmpty() ? "\"" : " \" + " + shown);
    }

    private Callee callee(ScriptStep step) {
        return language.scope().types().callee(step).orElseThrow(() -> new Unwritable(step.name()));
    }
}
