package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * Says what the mutated code is about, by the texts that it looks for, its branch and its method's
 * name.
 */
record TopicWords(Mutant mutant, MainSource source) {
    /** So many instructions before the site, a text may be that of the condition around it. */
    private static final int KEYWORD_REACH = 16;

    private static final Pattern WORKS_ON =
            Pattern.compile(
                    "(?:parse|decode|encode|read|write|handle|format|append|validate|check|process|escape|unescape|skip|consume|print|is(?=[A-Z][a-z]+[A-Z]))([A-Z]\\p{Alpha}+)");

    private static final Pattern JUDGES =
            Pattern.compile("(?:isValid|validate|check|verify)([A-Z]\\p{Alnum}+)");

    /**
     * The word that the code looks for just before the site, if the steps pass a text that has it.
     *
     * @param said words that the name has already
     */
    Circumstance keyword(List<ScriptStep> steps, String said) {
        String passed =
                ValueWords.passedIn(steps)
                        .flatMap(value -> SpecialValues.textOf(value).stream())
                        .map(Identifiers::words)
                        .collect(Collectors.joining(" ", " ", " "));
        return Stream.iterate(mutant.site().instruction(), Objects::nonNull, Instructions::previous)
                .limit(KEYWORD_REACH)
                .map(Instructions::constant)
                .filter(String.class::isInstance)
                // A parameter's name is there for a message, as in requireNonNull(name, "name").
                .filter(text -> !Methods.parameterNames(mutant.site().method()).contains(text))
                .map(text -> Identifiers.words((String) text))
                .filter(
                        word ->
                                word.matches("\\p{Alpha}\\p{Alnum}+( \\p{Alnum}+)?")
                                        && passed.contains(" " + word + " "))
                .findFirst()
                .filter(word -> !said.contains(word))
                .map(Circumstance::given)
                .orElse(Circumstance.NONE);
    }

    /** The mutated method, if the step only leads to it. */
    String method(ScriptStep step) {
        String name = mutant.site().method().name;
        return name.equals(step.name()) || !name.matches("\\p{Alnum}+") ? "" : "via " + name;
    }

    /**
     * What the source calls the branch that the site is in: by the message that it throws, a
     * comment or a label.
     */
    Circumstance branch() {
        return fault().or(Circumstance.given(BranchTitles.around(source.linesUpTo(mutant.site()))));
    }

    /** What the mutated throw says is wrong. Its exception may reach the test inside another. */
    Circumstance fault() {
        return Optional.of(mutant.site().instruction())
                .filter(at -> at.getOpcode() == Opcodes.ATHROW)
                .flatMap(at -> MessageWords.of("", String.join(",", ThrownTexts.of(at))))
                .map(
                        said ->
                                said.verb() == Behaviour.Verb.REJECT
                                        ? Circumstance.given(said.object())
                                        : Circumstance.when(said.condition()))
                .orElse(Circumstance.NONE);
    }

    /**
     * What a method such as {@code parseMemberList} or {@code isValidPath} works on.
     *
     * @param said words that the name has already
     */
    Circumstance topic(String said, StepOutcome today) {
        String name = mutant.site().method().name;
        Matcher judges = JUDGES.matcher(name);
        Matcher named = judges.matches() ? judges : WORKS_ON.matcher(name);
        // Capitals in a row do not split into words.
        String noun =
                named.matches() && !named.group(1).matches(".*[A-Z]{2}.*")
                        ? Identifiers.words(named.group(1))
                        : "";
        // One word, such as "type", says too little unless it is called valid or not.
        if (Identifiers.words(said).contains(noun)
                || !(judges.matches() || noun.contains(" "))
                || noun.matches("(to|from|with|for|if|not|internal|impl|next|value)\\b.*")) {
            return Circumstance.NONE;
        }
        boolean refused =
                today instanceof StepOutcome.Threw
                        || today.equals(new StepOutcome.Returned(new Value.Literal(false)));
        return Circumstance.given(
                judges.matches() ? (refused ? "invalid " : "valid ") + noun : noun);
    }
}
