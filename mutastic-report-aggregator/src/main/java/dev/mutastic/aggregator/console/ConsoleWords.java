package dev.mutastic.aggregator.console;

/** Counts and times as the console spells them, and the room that text takes. */
final class ConsoleWords {
    private ConsoleWords() {}

    /** About how many columns of a terminal safe text takes. */
    static int width(String text) {
        return text.codePoints().map(ConsoleWords::columns).sum();
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String time(long millis) {
        long seconds = Math.max(1, (millis + 500) / 1000);
        if (seconds < 60) {
            return seconds + "s";
        }
        long minutes = seconds / 60;
        return minutes < 60
                ? minutes + "m " + seconds % 60 + "s"
                : minutes / 60 + "h " + minutes % 60 + "m";
    }

    private static int columns(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean eastAsian =
                (c >= 0x2e80 && c <= 0xa4cf)
                        || (c >= 0xac00 && c <= 0xd7a3)
                        || (c >= 0xff00 && c <= 0xff60);
        boolean emojiOrRareIdeograph = c >= 0x1f300;
        return eastAsian || emojiOrRareIdeograph ? 2 : 1;
    }
}
