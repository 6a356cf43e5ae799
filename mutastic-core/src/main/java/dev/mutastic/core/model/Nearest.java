package dev.mutastic.core.model;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds what someone probably meant to type. */
public final class Nearest {
    private Nearest() {}

    /** The first of the known names that the fewest edits lead to. There must be at least one. */
    public static String to(String typed, Collection<String> known) {
        return Collections.min(known, Comparator.comparingInt(name -> edits(typed, name)));
    }

    private static int edits(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[previous.length];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = previous[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
            }
            previous = row;
        }
        return previous[to.length()];
    }
}
