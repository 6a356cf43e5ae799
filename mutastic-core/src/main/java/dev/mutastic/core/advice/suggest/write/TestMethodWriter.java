package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.SuggestedTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Writes test methods for one class. */
final class TestMethodWriter {

    private static final int LONGEST_REPEATED = 16;

    private final Target target;
    private final String code;
    private final CastRules types;
    private final NamesInScope scope;
    private final TestStyle style;
    private final KotlinMembers kotlinMembers;
    private final MainSource source;
    private final PackageAccess packageAccess;
    private final Fixture fixture;
    private final MakingHelpers helpers;
    private final MethodNames names;
    private final MethodFrame frame;
    private final Finishing finishing;

    /** Takes the internal names of the main classes, and tells those of the tests' sources. */
    TestMethodWriter(
            Target target,
            ClassText text,
            TestStyle style,
            CastRules types,
            KotlinMembers kotlinMembers,
            MainSource source,
            Set<String> main,
            Predicate<String> ofTests) {
        Imports imports = Imports.of(text.code());
        ClassNode node = types.classes().find(target.internalName());
        this.target = target;
        this.code = text.code();
        this.types = types;
        this.scope = new NamesInScope(types, imports, target);
        this.style = style;
        this.kotlinMembers = kotlinMembers;
        this.source = source;
        this.packageAccess = new PackageAccess(types, main, target);
        this.fixture =
                node == null ? Fixture.NONE : Fixture.of(text, node, target, types.classes());
        this.helpers = new MakingHelpers(target, scope, ofTests);
        this.names = new MethodNames(style.names(), this::isTaken);
        this.frame = new MethodFrame(target, scope, style);
        this.finishing =
                new Finishing(
                        new Importing(scope, code, target.kotlin()),
                        LineBreaks.of(text, target.kotlin()));
    }

    /** Throws {@link Unwritable} if the class cannot make the calls. */
    void check(Script script) {
        packageAccess.check(script.steps());
        new ScriptBody(
                        language(false),
                        new VariableNames(),
                        script,
                        Set.of(),
                        Map.of(),
                        ScriptBody.Density.COMPACT)
                .statements();
    }

    Draft write(FoundScript found, String file, TestForm form, boolean standsBy) {
        if (found.noted() != null) {
            return writeNoting(found, found.noted(), file, standsBy);
        }
        Subject subject = Subject.of(found, types);
        Difference difference =
                form == TestForm.NATURAL
                        ? ExpectedBack.constant(found, subject, scope)
                                .orElseGet(() -> ExpectedBack.in(found, subject, types))
                        : ExpectedBack.in(found, subject, types);
        FoundScript finding = new FoundScript(found.mutant(), difference, found.edge());
        Script script = difference.script();
        packageAccess.check(script.steps());
        Set<Integer> kept = named(difference);
        Difference named = NamedNumbers.in(difference, scope);
        Body apart = body(finding, named, subject, form, fixture.withoutFields());
        Body body =
                form == TestForm.NATURAL && !fixture.fields().isEmpty()
                        ? body(finding, named, subject, form, fixture)
                        : apart;
        EdgeUse edge = body.edge();
        ScriptWords words =
                new ScriptWords(
                        new FoundScript(finding.mutant(), named, finding.edge()),
                        subject,
                        edge,
                        types,
                        source);
        // The forms with and without a field of the class are one test, and have one name.
        MethodNames.Named chosen = names.choose(apart.text(), words.ways(target), standsBy);
        String name = chosen.name();

        Language plain = language(false);
        ScriptBody shown =
                new ScriptBody(
                        plain,
                        new VariableNames(),
                        script,
                        kept,
                        Map.of(),
                        ScriptBody.Density.COMPACT);
        kept.forEach(step -> shown.values().expected(new Value.ResultOf(step)));
        CallOutcomes outcomes = new CallOutcomes(plain, shown);
        SuggestedTest test =
                SuggestedTest.of(
                                target.simpleName(),
                                name,
                                frame.header(body.language(), chosen.behaviour())
                                        + (target.kotlin()
                                                ? Identifiers.quotedIfKotlinKeyword(name)
                                                : name)
                                        + body.text(),
                                oneLine(shown),
                                outcomes.describe(difference.today()),
                                outcomes.describe(difference.withMutant()))
                        .withFile(file, target.newFile());
        return new Draft(
                target,
                finishing.of(test, !words.expectsWhatItGave()),
                WholeNumbers.suggestion(script, test, edge, types));
    }

    private Draft writeNoting(FoundScript found, NotedCall noted, String file, boolean standsBy) {
        Difference difference = found.difference();
        packageAccess.check(difference.script().steps());
        Language language = language(false);
        NotingBody body = new NotingBody(difference, noted, language, style);
        String rest = frame.around(body.lines(), body.exceptions());
        MethodNames.Named chosen =
                names.choose(rest, body.ways(Subject.of(found, types).step()), standsBy);
        Language plain = language(false);
        ScriptBody shown =
                new ScriptBody(
                        plain,
                        new VariableNames(),
                        difference.script(),
                        Set.of(),
                        Map.of(),
                        ScriptBody.Density.COMPACT);
        CallOutcomes outcomes = new CallOutcomes(plain, shown);
        SuggestedTest test =
                SuggestedTest.of(
                                target.simpleName(),
                                chosen.name(),
                                frame.header(language, chosen.behaviour()) + chosen.name() + rest,
                                oneLine(shown) + "; calls of " + noted.name(),
                                outcomes.describe(difference.today()),
                                outcomes.describe(difference.withMutant()))
                        .withFile(file, target.newFile());
        return new Draft(target, finishing.of(test, true), null);
    }

    /** The method from its parentheses on, and what was found out in writing it. */
    private record Body(String text, Language language, @Nullable EdgeUse edge) {}

    /** Takes the finding's difference once more, with constants in the place of numbers. */
    private Body body(
            FoundScript finding, Difference named, Subject subject, TestForm form, Fixture ready) {
        // A test that expects a change to be refused must pass what would take it.
        Language language =
                language(form == TestForm.NATURAL && !OutcomeWords.refusesChange(named));
        VariableNames locals = new VariableNames(ready);
        EdgeUse edge = EdgeUse.of(finding, subject, language, locals).orElse(null);
        // The edge knows its arguments as numbers.
        Difference written =
                edge == null
                        ? named
                        : new Difference(
                                finding.difference().script(), named.today(), named.withMutant());
        return new Body(afterName(written, edge, subject, form, language, locals), language, edge);
    }

    private String afterName(
            Difference difference,
            @Nullable EdgeUse edge,
            Subject subject,
            TestForm form,
            Language language,
            VariableNames locals) {
        boolean throwsToday = difference.today() instanceof StepOutcome.Threw;
        // A check for an exception should not take one from a call that only prepares.
        boolean lastAlone =
                throwsToday
                        && (difference.withMutant() instanceof StepOutcome.Threw
                                || difference.script().last().receiver() instanceof Value.ResultOf);
        Set<Integer> kept = named(difference);
        Map<ScriptBody.Place, Expression> spelled = edge == null ? Map.of() : edge.spelled();
        Optional<String> echoed = echoed(difference, language, locals);

        Optional<Expression> value =
                JdkValueSource.expectedIn(difference, language)
                        .or(
                                () ->
                                        form == TestForm.NATURAL
                                                ? ProjectValueSource.expectedIn(
                                                        difference, subject, language)
                                                : Optional.empty());
        List<ScriptStep> steps = difference.script().steps();
        Script needed =
                new Script(steps.subList(0, steps.size() - (value.isPresent() ? 1 : 0)), null);
        // The edge and the assertion know steps by their numbers, which helpers would change.
        Script written = edge == null && kept.isEmpty() ? helpers.in(needed) : needed;
        ScriptBody body =
                new ScriptBody(
                        language,
                        locals,
                        written,
                        kept,
                        spelled,
                        lastAlone ? ScriptBody.Density.LAST_ALONE : ScriptBody.Density.READABLE);
        LastStatements ending =
                value.map(
                                expected ->
                                        new Expectation(
                                                Expectation.Kind.EQUAL, body.actual(), expected))
                        .or(
                                () ->
                                        ShownField.in(difference, subject)
                                                .map(field -> field.isIn(body.actual(), language)))
                        .or(
                                () ->
                                        form == TestForm.NATURAL
                                                ? Expectation.ofOrder(difference, body)
                                                : Optional.empty())
                        .map(check -> LastStatements.checking(check, language, style))
                        .orElseGet(() -> LastStatements.of(difference, body, language, style));

        List<String> lines = new ArrayList<>(edge == null ? List.of() : edge.opening());
        echoed.ifPresent(lines::add);
        lines.addAll(body.statements());
        lines.addAll(ending.lines());
        return frame.around(lines, body.exceptions(!ending.inLambda()));
    }

    AssertionAdder assertionAdder(Mutant mutant) {
        return new AssertionAdder(
                target, scope, style, names, finishing, packageAccess, mutant, source);
    }

    private Language language(boolean fixedCollections) {
        return target.kotlin()
                ? new KotlinLanguage(scope, kotlinMembers)
                : new JavaLanguage(scope, style.habits(), fixedCollections);
    }

    /**
     * The declaration of a long text that is both passed and expected, so that it is written once.
     */
    private static Optional<String> echoed(
            Difference difference, Language language, VariableNames locals) {
        if (difference.today() instanceof StepOutcome.Returned today
                && today.value() instanceof Value.Literal literal
                && literal.value() instanceof String text
                && text.length() > LONGEST_REPEATED
                && locals.holding(literal).isEmpty()
                && difference.script().steps().stream()
                        .anyMatch(step -> step.arguments().contains(literal))) {
            Expression value = language.literal(text);
            String getter =
                    ValueWords.nameOf(
                            difference.script().last().name().replaceFirst("^get(?=[A-Z])", ""));
            String name =
                    difference.script().last().arguments().isEmpty() && getter.matches("(?!to ).+")
                            ? Identifiers.lowerFirst(Identifiers.camel(getter))
                            : "text";
            return Optional.of(
                    language.declaration(value.type(), locals.hold(literal, name), value.text()));
        }
        return Optional.empty();
    }

    /** The results that the assertion names. */
    private static Set<Integer> named(Difference difference) {
        StepOutcome compared =
                difference.today() instanceof StepOutcome.Completed
                        ? difference.withMutant()
                        : difference.today();
        return StepUses.in(compared).collect(Collectors.toCollection(TreeSet::new));
    }

    private static String oneLine(ScriptBody body) {
        return Stream.concat(body.statements().stream(), Stream.of(body.last().text()))
                .map(line -> line.replaceFirst(";$", ""))
                .collect(Collectors.joining("; "));
    }

    /** A name is taken by a method of the class, and by an imported one that it would hide. */
    private boolean isTaken(String name) {
        return scope.hasMethod(name)
                || Pattern.compile("(?<![\\w.$])" + Pattern.quote(name) + "\\s*\\(")
                        .matcher(code)
                        .find();
    }
}
