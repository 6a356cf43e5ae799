package dev.mutastic.core.incremental.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PatchesPropertyTest {
    private static final List<String> SOURCE_LINES =
            List.of(
                    "",
                    "x",
                    "++ b/Other.java",
                    "-- a/Other.java",
                    "@@ -1 +1 @@",
                    "diff --git a b",
                    "\\",
                    "a\r+b",
                    "\u0085+b");
    private static final List<String> NAME_PARTS =
            List.of("A", "b/", " x", "\u00e9", "\u65e5", "\"", "\\", "\t", "\n", "$1", "303");

    @Property(tries = 300, seed = "4")
    void findsExactlyTheAddedLinesWhateverTheFilesHoldOrAreCalled(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder patch = new StringBuilder();
        Map<String, BitSet> expected = new TreeMap<>();
        for (int file = random.nextInt(4); file > 0; file--) {
            String name = pick(NAME_PARTS, random) + pick(NAME_PARTS, random) + file + ".kt";
            patch.append("diff --git a/old b/new\n--- a/old\n+++ ")
                    .append(written("b/" + name, random.nextBoolean()))
                    .append('\n');
            BitSet added = new BitSet();
            int next = 1;
            for (int hunks = random.nextInt(4); hunks > 0; hunks--) {
                next = hunk(next + random.nextInt(50), random, patch, added);
            }
            if (!added.isEmpty()) {
                expected.put(name, added);
            }
        }

        assertThat(Patches.addedLines(patch.toString())).isEqualTo(expected);
    }

    /** Appends a hunk that starts at a line of the new file, and gives the line after it. */
    private static int hunk(int start, Random random, StringBuilder patch, BitSet added) {
        StringBuilder body = new StringBuilder();
        int before = 0;
        int after = 0;
        for (int lines = 1 + random.nextInt(5); lines > 0; lines--) {
            String sign = pick(List.of("+", "-", " "), random);
            added.set(start + after, sign.equals("+"));
            before += sign.equals("+") ? 0 : 1;
            after += sign.equals("-") ? 0 : 1;
            body.append(sign).append(pick(SOURCE_LINES, random)).append('\n');
            body.append(random.nextInt(6) == 0 ? "\\ No newline at end of file\n" : "");
        }
        patch.append(
                        "@@ -%s +%s @@ f(@@ -1 +1 @@)\n"
                                .formatted(range(7, before), range(start, after)))
                .append(body);
        return start + after;
    }

    private static String range(int start, int count) {
        return count == 1 ? "" + start : (count == 0 ? start - 1 : start) + "," + count;
    }

    private static String written(String name, boolean quotePath) {
        StringBuilder text = new StringBuilder();
        for (byte each : name.getBytes(StandardCharsets.UTF_8)) {
            int special = "\"\\\t\n".indexOf(each);
            if (special >= 0) {
                text.append('\\').append("\"\\tn".charAt(special));
            } else if (each < 0 && quotePath) {
                text.append('\\').append(Integer.toOctalString(each & 0xff));
            } else {
                text.append((char) (each & 0xff));
            }
        }
        return (text.indexOf("\\") < 0 ? text.toString() : "\"" + text + "\"")
                + (name.contains(" ") ? "\t" : "");
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
