package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what the source calls a branch: the comment that opens it, or its {@code case} label. */
final class BranchTitles {
    private static final int MOST_WORDS = 5;
    private static final Pattern OPENS = Pattern.compile("(?:(?:} )?else|if|case)\\b.*");
    private static final Pattern LABEL =
            Pattern.compile(
                    "case (?:\\w+\\.)*([A-Z]\\w{2,}|'[^\\\\]'|\"[\\w -]{2,20}\") ?(:|->).*");

    /** A comment with one of these says what is done or why, rather than when. */
    private static final String NO_TITLE =
            ".*\\b(we|i|it|to|do|don|so|now|then|just|can|will|should|must|need|needs|see|todo|fixme|fall|falls|no(pmd|sonar|inspection)|formatter|checkstyle)\\b.*"
                    + "|(get|set|add|skip|check|find|use|make|create|return|remove|append|read|write|ignore|convert|copy|try|call|update|keep|compute|move)\\b.*|.*\\d.*";

    private BranchTitles() {}

    /** That of the innermost branch around the last of these lines that has one; or nothing. */
    static String around(List<String> lines) {
        int depth = lines.isEmpty() ? 0 : indentOf(lines.get(lines.size() - 1));
        for (int at = lines.size() - 2; at >= 0; at--) {
            String line = lines.get(at);
            if (line.isBlank() || indentOf(line) >= depth) {
                continue;
            }
            depth = indentOf(line);
            String title =
                    OPENS.matcher(line.strip()).matches()
                            ? titleOf(line.strip(), lines.get(at + 1).strip())
                            : "";
            if (!title.isEmpty()) {
                return title;
            }
        }
        return "";
    }

    private static String titleOf(String head, String next) {
        Matcher label = LABEL.matcher(head);
        if (label.matches()) {
            String name = label.group(1);
            return name.startsWith("'")
                    ? (Character.isLetter(name.charAt(1)) ? "letter " : "")
                            + ValueWords.spelled(name.charAt(1))
                    : Identifiers.words(name).replaceFirst("^(read|check|parse) ", "");
        }
        String comment = head.matches(".*\\{\\s*//.*") ? head : next.startsWith("//") ? next : "//";
        String words =
                Identifiers.words(
                                comment.substring(comment.lastIndexOf("//"))
                                        .replaceFirst("(?i)special case:", "")
                                        .replaceFirst("([,.;:(]| - ).*", ""))
                        .replaceAll("\\b(the|an?) ", "")
                        .replaceFirst("^(handle|found|this is) ", "");
        return words.length() > 3
                        && words.split(" ", -1).length <= MOST_WORDS
                        && !words.matches(NO_TITLE)
                ? words
                : "";
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }
}
