package dev.mutastic.core.incremental.change;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the patches that git writes. */
final class Patches {
    private static final Pattern HUNK =
            Pattern.compile("@@ -\\d+(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([0-3][0-7]{2}|.)");

    private Patches() {}

    /**
     * The numbers of the added lines, by the file's new path. A file that gained none is left out.
     *
     * @param patch as {@link Git.Reply#bytes}
     */
    static Map<String, BitSet> addedLines(String patch) {
        Map<String, BitSet> files = new TreeMap<>();
        // Only a line feed ends a line for git.
        Iterator<String> lines = List.of(patch.split("\n", -1)).iterator();
        String file = "";
        while (lines.hasNext()) {
            String line = lines.next();
            Matcher hunk = HUNK.matcher(line);
            if (line.startsWith("+++ ")) {
                file = path(line.substring("+++ ".length()));
            } else if (hunk.lookingAt()) {
                readHunk(hunk, lines, files.computeIfAbsent(file, unused -> new BitSet()));
            }
        }
        files.values().removeIf(BitSet::isEmpty);
        return files;
    }

    /** Goes by the header's counts, since a line of source can look like any part of a patch. */
    private static void readHunk(Matcher header, Iterator<String> lines, BitSet added) {
        int before = count(header.group(1));
        int next = Integer.parseInt(header.group(2));
        int end = next + count(header.group(3));
        while ((before > 0 || next < end) && lines.hasNext()) {
            String line = lines.next();
            if (line.startsWith("+")) {
                added.set(next++);
            } else if (line.startsWith("-")) {
                before--;
            } else if (!line.startsWith("\\")) {
                before--;
                next++;
            }
        }
    }

    private static int count(@Nullable String digits) {
        return digits == null ? 1 : Integer.parseInt(digits);
    }

    /** A name with a space has a tab after it, and one with odd bytes is quoted as in C. */
    private static String path(String written) {
        String name = written.endsWith("\t") ? written.substring(0, written.length() - 1) : written;
        if (name.startsWith("\"")) {
            name =
                    ESCAPE.matcher(name.substring(1, name.length() - 1))
                            .replaceAll(
                                    escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
        }
        return Git.utf8(name.substring(name.indexOf('/') + 1));
    }

    private static String unescape(String escape) {
        if (escape.length() > 1) {
            return Character.toString(Integer.parseInt(escape, 8));
        }
        int control = "abtnvfr".indexOf(escape);
        return control < 0 ? escape : Character.toString(7 + control);
    }
}
