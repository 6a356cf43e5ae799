package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * How far a text is from one that a person would pass. Less is better. A text of the project's
 * tests is best as it stands, then with one part changed. The shortest text that still does is
 * seldom one that means anything.
 */
final class TextOddness {
    /** What people pass where a text must be refused. */
    static final String INVALID = "invalid";

    /** Letters that are no word, such as what is left of one that was cut short. */
    private static final int GIBBERISH = 30;

    /** For a text that is unlike all that the tests pass, where those have a syntax. */
    private static final int UNLIKE_THE_TESTS = 40;

    private static final int CHANGED = 12;
    private static final int PLACEHOLDER_COST = 6;

    /** That a test passed a longer text is no excuse. */
    private static final int LONGEST_NATURAL = 80;

    private static final int LONGEST_WORD = 12;
    private static final int MOST_EXAMPLES = 60;

    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
    private static final Pattern PLACEHOLDER = Pattern.compile("[a-h]+|[A-H]+|([a-zA-Z])\\1+");
    private static final Pattern MIXED = Pattern.compile("\\d\\p{L}|\\p{Ll}\\p{Lu}{2}");
    private static final Pattern RUN = Pattern.compile("(?s)(.)\\1{4,}+");

    private final SearchMaterial material;
    private final Map<Type, Set<String>> words = new HashMap<>();

    TextOddness(SearchMaterial material) {
        this.material = material;
    }

    /** The texts that these tests pass as an argument of the step, the shortest first. */
    static List<String> examples(Corpus corpus, ScriptStep step, int index) {
        return corpus.shortestArgumentsOf(step, index).stream()
                .flatMap(PlainerValues::textsIn)
                .filter(text -> !text.isBlank())
                .distinct()
                .limit(MOST_EXAMPLES)
                .toList();
    }

    /** The parameter's name, which is a text that says what it stands for; or else a filler. */
    static String placeholder(Hierarchy types, ScriptStep step, int index) {
        return types.resolve(step).stream()
                .map(member -> Methods.parameterNames(member.method()))
                .filter(names -> !names.isEmpty())
                .map(names -> names.get(index))
                .filter(
                        name ->
                                name.matches("[a-z]{3,12}")
                                        && !name.matches("str|obj|arg|val|src|seq|.*[^s]s"))
                .findFirst()
                .orElse("abc");
    }

    int of(String text, ScriptStep step, int index) {
        int alone = 8 + spelling(text, step.owner()) + (text.equals(text.strip()) ? 0 : 8);
        List<String> all = examples(material.all(), step, index);
        // Where any word will do, a long text only makes the result hard to follow.
        boolean syntax =
                2 * all.stream().filter(each -> !each.matches("\\p{Alnum}+")).count() > all.size();
        List<String> examples =
                all.stream().filter(each -> syntax || each.length() <= LONGEST_WORD).toList();
        if (examples.contains(text)) {
            return familiar(text);
        } else if (text.isBlank()) {
            // It stays only where it is needed, since the test is named after it.
            return alone + CHANGED + (syntax ? UNLIKE_THE_TESTS : 0);
        } else if (isOneSign(text) || RUN.matcher(text).matches()) {
            return alone;
        }
        int least = Math.min(alone, 600 + alone / 16);
        if (text.equals(INVALID) || text.equals(placeholder(material.types(), step, index))) {
            least = PLACEHOLDER_COST - (text.equals(INVALID) ? 1 : 0);
        }
        least += syntax ? UNLIKE_THE_TESTS : 0;
        for (String example : syntax ? examples : List.<String>of()) {
            least = Math.min(least, changed(example, text, step.owner()));
        }
        return least;
    }

    static int ofCharacter(int c) {
        if (c < ' ' || c > '~') {
            return Character.isWhitespace(c) || Character.isLetter(c) ? 12 : GIBBERISH;
        }
        return Character.isLowerCase(c) ? 2 : Character.isLetterOrDigit(c) ? 3 : 5;
    }

    /** A letter or a digit counts if the mutated code names it. */
    private boolean isOneSign(String text) {
        return text.matches("\\P{Alnum}")
                || (text.length() == 1
                        && material.nearby().compared().contains((int) text.charAt(0)));
    }

    private static int familiar(String text) {
        return 1
                + text.length() / 4
                + 2 * Math.max(0, text.length() - LONGEST_NATURAL)
                + 3 * (int) text.chars().filter(c -> c < ' ').count()
                + GIBBERISH * (int) text.chars().filter(c -> c > '~').count();
    }

    /** As the example with one run of whole words, numbers and signs replaced. */
    private int changed(String example, String text, Type owner) {
        int most = Math.min(example.length(), text.length());
        int head = 0;
        while (head < most && example.charAt(head) == text.charAt(head)) {
            head++;
        }
        while (isInWord(example, head) || isInWord(text, head)) {
            head--;
        }
        int tail = 0;
        while (tail < most - head
                && example.charAt(example.length() - tail - 1)
                        == text.charAt(text.length() - tail - 1)) {
            tail++;
        }
        while (tail > 0
                && (isInWord(example, example.length() - tail)
                        || isInWord(text, text.length() - tail))) {
            tail--;
        }
        int removed = example.length() - head - tail;
        String added = text.substring(head, text.length() - tail);
        return head + tail == 0 || removed > 2 * (head + tail)
                ? Integer.MAX_VALUE
                : familiar(example)
                        + CHANGED
                        + removed / 3
                        + (removed > 0 && tail == 0 && !isInWord(text + "a", text.length()) ? 5 : 0)
                        + spelling(added, owner) * 2 / 3;
    }

    private static boolean isInWord(String text, int at) {
        return at > 0
                && at < text.length()
                && Character.isLetterOrDigit(text.charAt(at - 1))
                && Character.isLetterOrDigit(text.charAt(at));
    }

    private int spelling(String text, Type owner) {
        // A run of one character is there for its length.
        String rest = RUN.matcher(text).replaceAll("$1$1$1$1");
        return rest.chars().map(TextOddness::ofCharacter).sum()
                + (text.length() - rest.length()) / 4
                + 10 * (int) MIXED.matcher(rest).results().count()
                + wordsIn(rest).mapToInt(word -> ofWord(word, owner)).sum();
    }

    private int ofWord(String word, Type owner) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (words.computeIfAbsent(owner, this::wordsFor).contains(lower)
                || lower.startsWith("abc")) {
            return 0;
        }
        // Letters that stand for any read best from the start of the alphabet.
        return PLACEHOLDER.matcher(word).matches()
                ? Math.min(
                        lower.charAt(0) + lower.chars().max().orElseThrow() - 2 * 'a',
                        GIBBERISH / 3)
                : GIBBERISH;
    }

    private Set<String> wordsFor(Type owner) {
        return Stream.concat(
                        material.all().stringsFor(owner).stream(),
                        material.nearby().strings().stream())
                .flatMap(TextOddness::wordsIn)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    private static Stream<String> wordsIn(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
