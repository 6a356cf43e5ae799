package dev.mutastic.aggregator.console;

/** How a terminal sets words apart. */
enum Style {
    STRONG("1"),
    FAINT("2"),
    BAD("1;31"),
    GOOD("1;32"),
    NOTE("1;33"),
    REMOVED("31"),
    ADDED("32");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String apply(String words) {
        return "\033[" + code + "m" + words + "\033[0m";
    }
}
