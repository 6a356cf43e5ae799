package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.Lexed;
import dev.mutastic.core.mutants.source.MethodText;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.TestNames;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** Adds an assertion to a copy of one of a Java class's tests. */
record AssertionAdder(
        Target target,
        NamesInScope scope,
        TestStyle style,
        MethodNames names,
        Finishing finishing,
        PackageAccess packageAccess,
        Mutant mutant,
        MainSource source) {
    private static final Pattern SIMPLE_NAME = Pattern.compile("(?<![\\w.$:])[A-Za-z_$][\\w$]*");

    // What each flaw costs, as characters of the assertion.
    private static final int INEXACT = 60;
    private static final int REPEATED_CALL = 80;
    private static final int INHERITED = 200;
    private static final int AS_TEXT = 100;
    private static final int INLINED = 20;
    private static final int QUESTION_TO_MOCK = 80;
    private static final int NEVER_CALLED = 40;
    private static final int COPIED_PER_CHARACTER = 8;

    /**
     * An assertion for a test, and how far it is from what a person would write. Less is better.
     *
     * @param drafts writes the copy that is cut down, then the whole one. That takes up the name
     *     that they share.
     */
    record Rated(String test, String today, int oddness, Supplier<List<Draft>> drafts) {}

    /**
     * The test that the method is declared in.
     *
     * @param imports those of its file, which is not the target's if the test is inherited
     * @param inlined whether it has its helpers written out, so that no file has this text
     */
    record Original(MethodText method, Imports imports, boolean inlined) {}

    /** Throws {@link Unwritable} if the class cannot read or spell the value. */
    Optional<Rated> write(ChangedValue changed, Original original, String file) {
        InputChange input = changed.input();
        if (input != null) {
            VariedCopy copy =
                    VariedCopy.of(
                            original.method(), changed.spot(), input, new JavaLanguage(scope));
            return Addition.at(copy.spot(), copy.method())
                    .map(addition -> write(changed, addition, original, file));
        }
        return Addition.at(changed.spot(), original.method())
                .map(addition -> write(changed, addition, original, file));
    }

    private Rated write(ChangedValue changed, Addition addition, Original original, String file) {
        ValuePlace spot = changed.spot();
        Difference difference = changed.difference();
        List<ScriptStep> steps = difference.script().steps();
        Language language = new JavaLanguage(scope);
        SourceType type =
                Signature.typeOf(
                        new FieldNode(0, spot.name(), spot.descriptor(), spot.signature(), null));
        Chain chain =
                Chain.of(
                        Expression.of(oneLine(addition.value()), type),
                        changed.countsCalls() ? List.of() : steps,
                        language);
        String assertion = assertion(changed, chain, language);

        boolean own = (spot.owner() + "$").startsWith(target.internalName() + "$");
        packageAccess.check(steps);
        TestCut cut = new TestCut(addition, assertion, style.indent());
        CallOutcomes outcomes = new CallOutcomes(language, chain);
        String unit = changed.countsCalls() ? " times" : "";
        String today = outcomes.describe(difference.today()) + unit;
        String withMutant = outcomes.describe(difference.withMutant()) + unit;
        String call =
                chain.last().text()
                        + (changed.countsCalls()
                                ? "." + new MockCheck(language).call(difference.script().last())
                                : "");
        // An inherited test also runs in other classes, where the assertion was not tried.
        String fix =
                own && changed.input() == null && !original.inlined()
                        ? addition.instruction(
                                assertion
                                        .replaceAll("(?m)^\\s*//.*\\n", "")
                                        .replaceAll("\\n\\s*", " "),
                                TestNames.withoutPackage(changed.test()))
                        : null;
        int oddness =
                assertion.length()
                        + cut.text().length() / COPIED_PER_CHARACTER
                        + (difference.today() instanceof StepOutcome.Returned ? 0 : INEXACT)
                        + (chain.last().text().matches("(?s).*\\.(toString|hashCode)\\(\\)")
                                ? AS_TEXT
                                : 0)
                        + (addition.repeatsCall() ? REPEATED_CALL : 0)
                        + (changed.countsCalls() ? indirectness(difference) : 0)
                        + (original.inlined() ? INLINED : 0)
                        + (own ? 0 : INHERITED);
        String whole = addition.edited(assertion, style.indent());
        // Code that works on mocks seldom keeps anything from one call to the next.
        boolean stateless = scope.imports().mentions("org.mockito");
        // Which statements lead to a mock cannot be told from their text.
        List<String> texts =
                changed.countsCalls()
                        ? List.of(whole)
                        : List.of(
                                new TestCut(addition, assertion, style.indent(), stateless).text(),
                                cut.text(),
                                whole);
        Function<String, Draft> copy =
                text -> {
                    MethodNames.Named named =
                            names.choose(
                                    addition.renamed(texts.get(0), "", ""),
                                    new CopyWords(changed, addition, scope, mutant, source)
                                            .ways(cut.lastAction()));
                    String code =
                            style.comment(named.behaviour())
                                    + withThrows(
                                            addition.renamed(
                                                    text,
                                                    named.name(),
                                                    named.behaviour().sentence()),
                                            named.name(),
                                            changed);
                    SuggestedTest test =
                            SuggestedTest.of(
                                            target.simpleName(),
                                            named.name(),
                                            own ? code : qualified(code, original.imports()),
                                            call,
                                            today,
                                            withMutant)
                                    .withFile(file, null);
                    return new Draft(
                            target, finishing.of(test, !changed.expectsItsInput()), null, fix);
                };

        return new Rated(
                changed.test(), today, oddness, () -> texts.stream().distinct().map(copy).toList());
    }

    /** The method, declared to throw if a call that is added to it needs that. */
    private String withThrows(String method, String name, ChangedValue changed) {
        InputChange input = changed.input();
        List<String> checked =
                Stream.concat(
                                changed.difference().script().steps().stream(),
                                Stream.ofNullable(
                                        input == null
                                                        || input.place().kind()
                                                                != InputPlace.Kind.ANSWER
                                                ? null
                                                : input.place().call()))
                        .flatMap(step -> scope.types().callee(step).stream())
                        .flatMap(callee -> callee.method().exceptions.stream())
                        .filter(
                                type ->
                                        !scope.types()
                                                .classes()
                                                .extendsType(type, "java/lang/RuntimeException"))
                        .toList();
        Matcher head =
                Pattern.compile(
                                Pattern.quote(name)
                                        + "\\s*\\([^{]*?\\)(\\s*throws\\s[^{]*?)?(?=\\s*\\{)")
                        .matcher(method);
        if (checked.isEmpty() || !head.find()) {
            return method;
        }
        String clause = Objects.requireNonNullElse(head.group(1), "");
        List<String> declared = List.of(clause.split("\\W+"));
        boolean covered =
                checked.stream()
                        .allMatch(
                                type ->
                                        scope.types().classes().ancestors(type).stream()
                                                .anyMatch(
                                                        each ->
                                                                declared.contains(
                                                                        scope.types()
                                                                                .classes()
                                                                                .simpleName(
                                                                                        each))));
        return covered
                ? method
                : method.substring(0, head.end() - clause.length())
                        + " throws Exception"
                        + method.substring(head.end());
    }

    /** A test should verify what the code tells a mock to do, rather than what it asks or omits. */
    private static int indirectness(Difference calls) {
        boolean never = calls.today().equals(new StepOutcome.Returned(new Value.Literal(0)));
        return (calls.script().last().result().equals(Type.VOID_TYPE) ? 0 : QUESTION_TO_MOCK)
                + (never ? NEVER_CALLED : 0);
    }

    private String assertion(ChangedValue changed, Chain chain, Language language) {
        Difference difference = changed.difference();
        if (changed.countsCalls()) {
            return new MockCheck(language).write(chain.last().text(), difference);
        }
        // A helper that asserts needs no assertion around it.
        if (changed.spot().descriptor().equals("V")
                && difference.today() instanceof StepOutcome.Completed
                && difference.withMutant() instanceof StepOutcome.Threw threw
                && scope.types()
                        .classes()
                        .extendsType(threw.type().getInternalName(), "java/lang/AssertionError")) {
            return language.statement(chain.last().text());
        }
        return String.join("\n", LastStatements.of(difference, chain, language, style).lines());
    }

    /** The call on one line. A comment or a text block cannot be joined so. */
    private static String oneLine(String call) {
        if (call.lines().count() > 1 && (call.contains("//") || call.contains("\"\"\""))) {
            throw new Unwritable(call);
        }
        return call.replaceAll("(?<=\\()\\s*\\R\\s*|\\s*\\R\\s*(?=[.)])", "")
                .replaceAll("\\s*\\R\\s*", " ");
    }

    /** With full names for what only the file that it comes from imports. */
    private String qualified(String code, Imports from) {
        StringBuilder full = new StringBuilder();
        int done = 0;
        for (Matcher name = SIMPLE_NAME.matcher(new Lexed(code, false).code()); name.find(); ) {
            List<String> meant = from.single().getOrDefault(name.group(), List.of());
            if (meant.size() == 1 && !meant.equals(scope.imports().single().get(name.group()))) {
                full.append(code, done, name.start()).append(meant.get(0));
                done = name.end();
            }
        }
        return full.append(code, done, code.length()).toString();
    }
}
