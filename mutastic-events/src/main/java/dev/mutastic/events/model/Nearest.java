package dev.mutastic.events.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds what someone probably meant to type. */
public final class Nearest {
    private Nearest() {}

    /** A question to put after a sentence, with the space before it; empty if nothing is near. */
    public static String hint(String typed, Collection<String> known) {
        return of(typed, known).map(" Did you mean \"%s\"?"::formatted).orElse("");
    }

    /** The known word most like {@code typed}, ignoring case; empty if none is much like it. */
    public static Optional<String> of(String typed, Collection<String> known) {
        String word = typed.toLowerCase(Locale.ROOT);
        String best = null;
        int least = Math.max(2, word.length() / 3) + 1;
        for (String candidate : known) {
            int distance = distance(word, candidate.toLowerCase(Locale.ROOT));
            if (distance < least && distance < Math.max(word.length(), candidate.length())) {
                best = candidate;
                least = distance;
            }
        }
        if (best != null || word.length() < 3) {
            return Optional.ofNullable(best);
        }
        return known.stream()
                .filter(candidate -> candidate.toLowerCase(Locale.ROOT).contains(word))
                .min(Comparator.comparingInt(String::length));
    }

    /**
     * The {@code most} known words that are most like {@code typed}, however little, best first.
     */
    public static List<String> few(String typed, Collection<String> known, int most) {
        return known.stream()
                .distinct()
                .map(candidate -> Map.entry(candidate, distance(typed, candidate)))
                .sorted(
                        Map.Entry.<String, Integer>comparingByValue()
                                .thenComparing(Map.Entry.comparingByKey()))
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int changed = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && a.charAt(i - 1) == b.charAt(j - 2)
                        && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
