package dev.mutastic.core.mutants.source;

import java.util.HashSet;
import java.util.Set;

/** The words of a source file. A member whose name is none of them was not written there. */
final class Words {
    private final Set<String> words = new HashSet<>();

    Words(String text) {
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || !isInName(text.charAt(at))) {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
    }

    /** False for a name with other letters than ASCII, which a wrong encoding could hide. */
    boolean lack(String name) {
        return !words.contains(name) && name.chars().allMatch(Words::isInName);
    }

    private static boolean isInName(int c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '$';
    }
}
