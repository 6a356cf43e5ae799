package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says why a call is refused, in the words of the project's own message. */
final class MessageWords {
    private static final int LONGEST = 6;

    private static final String ASIDE = " ?\\([^)]*\\)";

    /** What a message quotes of the input, or of the name of a class. */
    private static final String QUOTED =
            "(?<!\\p{L})'[^']*'|\"[^\"]*\"|\\[[^]]*]|<[^>]*>|(?:[a-z]+\\.)+[A-Z]\\w+";

    private static final String FAULT =
            "invalid|illegal|unknown|unsupported|missing|unexpected|duplicate|malformed|bad|unrecogni[sz]ed|unterminated|unclosed|incomplete|insufficient|ambiguous|negative|empty|null|too (?:many|few|long|large|short)";

    private static final Pattern NAMES_FAULT = Pattern.compile("(?:" + FAULT + ") .+");
    private static final Pattern FORBIDS =
            Pattern.compile(
                    "(.+?) (?:(?:must|may|should|can) ?not be|can t be|is|are|was) ("
                            + FAULT
                            + "|blank|zero)");
    private static final Pattern DEMANDS =
            Pattern.compile("(.+?) (?:must|should|has to|needs to) (not )?(.+)");
    private static final Pattern FAILS =
            Pattern.compile("(?:can ?not|can t|could not|couldn t|unable to|failed to) (.+)");
    private static final Pattern STATES =
            Pattern.compile(
                    "no .+|(?!.* neither ).+ (?:not|is|are|has|have|too|exceeds|already) .+|.+ (?:missing|required|overflows?)");

    private MessageWords() {}

    /** None unless the call throws with a message of the project. */
    static Optional<Behaviour> of(Behaviour plain, Difference difference) {
        if (plain.verb() != Verb.THROW
                || !(difference.today() instanceof StepOutcome.Threw threw)
                || threw.message() == null) {
            return Optional.empty();
        }
        String message = withoutEcho(threw.message(), difference);
        String other =
                difference.withMutant() instanceof StepOutcome.Threw lost
                                && lost.type().equals(threw.type())
                        ? lost.message()
                        : null;
        return Optional.ofNullable(other)
                .flatMap(it -> lost(plain.subject(), message, withoutEcho(it, difference)))
                .filter(said -> !isEcho(said.object(), difference))
                .or(() -> of(plain.subject(), message))
                .or(
                        () ->
                                headline(plain.subject(), message)
                                        .filter(said -> !isEcho(said.object(), difference)));
    }

    /** The few words that a message starts with, as in "Infinite loop in ...". */
    private static Optional<Behaviour> headline(String subject, String message) {
        String words =
                clause(message.replaceFirst("(?s)([^\\p{L} ]| (in|of|on|while|when) ).*", ""));
        return Optional.of(new Behaviour(subject, Verb.REPORT, words, ""))
                .filter(it -> words.matches("(?!expected|for )\\w{3,}( \\w{3,}){1,2}"));
    }

    /** Whether these words begin with one that the test passed. */
    private static boolean isEcho(String words, Difference difference) {
        String first = words.replaceFirst(" .*", "");
        return difference.script().last().arguments().stream()
                .flatMap(value -> SpecialValues.textOf(value).stream())
                .anyMatch(text -> Identifiers.words(text).contains(first));
    }

    /** None if no part of the message is a short reason. */
    static Optional<Behaviour> of(String subject, String message) {
        return Stream.of(
                        message.replaceAll(ASIDE, "")
                                .replaceAll(QUOTED, ",")
                                .split("[,:;.!?=\\n]| - ", -1))
                .map(MessageWords::clause)
                .filter(
                        clause ->
                                clause.split(" ", -1).length <= LONGEST
                                        && !clause.matches("(.* )?[b-su-z]( .*)?"))
                .flatMap(clause -> read(subject, clause).stream())
                .findFirst();
    }

    /** What the first message says and the second does not, if that is a word or two. */
    static Optional<Behaviour> lost(String subject, String message, String other) {
        List<String> kept = List.of(Identifiers.words(other).split(" ", -1));
        List<String> lost =
                Stream.of(
                                Identifiers.words(message.replaceAll(ASIDE + "|" + QUOTED, " "))
                                        .split(" ", -1))
                        .filter(
                                word ->
                                        word.matches("\\p{Alpha}{4,}(?<!ing|with|from)")
                                                && !kept.contains(word))
                        .distinct()
                        .toList();
        return Optional.of(
                        new Behaviour(
                                subject,
                                Verb.REPORT,
                                String.join(" ", lost) + " in error message",
                                ""))
                .filter(
                        it ->
                                !lost.isEmpty()
                                        && lost.size() <= 2
                                        && Identifiers.words(message)
                                                .startsWith(kept.get(0) + " "));
    }

    /** As in "ex is not a valid number". A longer word may be the message's own. */
    private static String withoutEcho(String message, Difference difference) {
        return difference.script().last().arguments().stream()
                .flatMap(value -> SpecialValues.textOf(value).stream())
                .filter(
                        text ->
                                message.startsWith(text + " ")
                                        && !text.matches("(?!invalid)[a-z]{4,}"))
                .findFirst()
                .map(text -> "input" + message.substring(text.length()))
                .orElse(message);
    }

    /** Up to where it goes on to the case at hand. */
    private static String clause(String part) {
        return Identifiers.words(part)
                .replaceAll(
                        "\\b(the|an?|this|given|specified) |^(received|encountered|detected) ", "")
                .replaceFirst(" (but|got|found|at|near|for)\\b(?<!not found).*", "")
                .replaceFirst("( (to|from|in|of|with|than|and|or|between|is|was))* ?(\\d.*)?$", "");
    }

    private static Optional<Behaviour> read(String subject, String clause) {
        Matcher forbids = FORBIDS.matcher(clause);
        Matcher demands = DEMANDS.matcher(clause);
        Matcher fails = FAILS.matcher(clause);
        if (forbids.matches()) {
            return Optional.of(
                    new Behaviour(
                            subject, Verb.REJECT, forbids.group(2) + " " + forbids.group(1), ""));
        } else if (NAMES_FAULT.matcher(clause).matches()
                && !STATES.matcher(clause).matches()
                && !demands.matches()) {
            return Optional.of(new Behaviour(subject, Verb.REJECT, clause, ""));
        } else if (demands.matches()) {
            // What is left of "must be at least 3" says nothing.
            return Optional.of(
                            new Behaviour(
                                    subject,
                                    Verb.REQUIRE,
                                    demands.group(1)
                                            + (demands.group(2) == null ? " to " : " not to ")
                                            + demands.group(3),
                                    ""))
                    .filter(it -> !clause.matches(".* (be|have|greater|less|equal|exceed)"));
        } else if (fails.matches()) {
            return Optional.of(
                    new Behaviour(subject, Verb.THROW, "", "when unable to " + fails.group(1)));
        }
        return Optional.of(new Behaviour(subject, Verb.THROW, "", "when " + clause))
                .filter(it -> STATES.matcher(clause).matches());
    }
}
