package dev.mutastic.events.model;

import java.util.HexFormat;

/** Makes users' text fit to print within one line. */
public final class SafeText {
    private SafeText() {}

    /**
     * The text with each character spelt out that could move the cursor, start a line or turn the
     * text around. A tab becomes four spaces.
     */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (char c : text.toCharArray()) {
            if (c == '\t') {
                safe.append("    ");
            } else if (Character.isISOControl(c)
                    || (c >= 0x2028 && c <= 0x202e)
                    || (c >= 0x2066 && c <= 0x2069)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
