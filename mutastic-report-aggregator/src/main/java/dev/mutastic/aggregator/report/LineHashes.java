package dev.mutastic.aggregator.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What GitHub expects in {@code primaryLocationLineHash}. Its upload action computes the same from
 * the checkout, and warns of each result that differs.
 */
final class LineHashes {
    private static final int CHARACTERS = 100;
    private static final int BASE = 37;
    private static final char END_OF_FILE = 0xffff;

    private LineHashes() {}

    /**
     * For each line, a hash of the characters from its start on, without spaces and tabs, and how
     * many lines so far have that hash. The action reads every file as UTF-8.
     */
    static List<String> of(byte[] file) {
        String text =
                new String(file, StandardCharsets.UTF_8)
                                .replaceAll("\r\n?", "\n")
                                .replaceAll("[ \t]", "")
                        + END_OF_FILE;
        List<String> lines = new ArrayList<>();
        Map<Long, Integer> seen = new HashMap<>();
        int start = 0;
        do {
            long hash = 0;
            for (int at = start; at < start + CHARACTERS; at++) {
                hash = hash * BASE + (at < text.length() ? text.charAt(at) : 0);
            }
            lines.add(Long.toHexString(hash) + ":" + seen.merge(hash, 1, Integer::sum));
            start = text.indexOf('\n', start) + 1;
        } while (start > 0);
        return lines;
    }
}
