package dev.mutastic.aggregator.markdown;

import dev.mutastic.events.model.Fence;
import dev.mutastic.events.model.SafeText;
import java.util.regex.Pattern;

/** Keeps users' text as text in GitHub's Markdown. Each result is one line. */
public final class Markdown {
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*_\\[\\]<>|~&#$]|^[-+=]|(?<=^\\d{1,9})[.)]");

    /** Mentions, references, emoji and bare links are found after escapes are undone. */
    private static final Pattern LINKING = Pattern.compile("(?:[@#:]|www(?=\\.))(?=\\S)");

    private static final String WORD_JOINER = "\u2060";

    private Markdown() {}

    /** As words, in a paragraph or a table. */
    public static String text(String text) {
        String unlinked = LINKING.matcher(SafeText.of(text).strip()).replaceAll("$0" + WORD_JOINER);
        return MARKUP.matcher(unlinked).replaceAll("\\\\$0");
    }

    /** As code, outside a table. */
    public static String code(String text) {
        String safe = SafeText.of(text).strip();
        if (safe.isEmpty()) {
            return "";
        }
        String fence = Fence.backticks(safe, 1);
        String gap = fence.length() > 1 ? " " : "";
        return fence + gap + safe + gap + fence;
    }

    /** As code in a table, where a pipe ends the cell even between backticks. */
    public static String codeInCell(String text) {
        return code(text).replace("|", "\\|");
    }

    /** One of our sentences in a table, with the code between its backticks shown as code. */
    public static String sentenceInCell(String sentence) {
        String[] parts = sentence.split("`", -1);
        StringBuilder cell = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            // Code that holds backticks itself cannot be told from the words around it.
            if (parts.length % 2 == 0 || (parts[i].isBlank() && i > 0 && i < parts.length - 1)) {
                return codeInCell(sentence);
            }
            cell.append(parts[i].startsWith(" ") && i % 2 == 0 ? " " : "")
                    .append(i % 2 == 0 ? text(parts[i]) : codeInCell(parts[i]))
                    .append(parts[i].endsWith(" ") && i % 2 == 0 ? " " : "");
        }
        return cell.toString();
    }

    /** A command to copy, on lines of its own. */
    public static String block(String command) {
        String safe = SafeText.of(command);
        String fence = Fence.backticks(safe, 3);
        return fence + "sh\n" + safe + "\n" + fence;
    }
}
