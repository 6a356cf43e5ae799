package dev.mutastic.aggregator.console;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Takes lines of JSON to the user of the Maven daemon, whose own standard output is a file. It
 * passes on {@code System.out}, but as text in its own encoding, and only up to the system's line
 * separator.
 */
final class DaemonLines extends PrintStream {
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}+");

    private final PrintStream client;

    DaemonLines(PrintStream client) {
        super(client);
        this.client = client;
    }

    /** Takes one whole line, in UTF-8. */
    @Override
    public void write(byte[] line, int offset, int length) {
        String json = new String(line, offset, length, StandardCharsets.UTF_8).stripTrailing();
        client.println(NOT_ASCII.matcher(json).replaceAll(found -> escaped(found.group())));
    }

    /** JSON's escapes, with the backslash doubled as a replacement needs it. */
    private static String escaped(String text) {
        StringBuilder escapes = new StringBuilder();
        text.chars()
                .forEach(c -> escapes.append("\\\\u").append(HexFormat.of().toHexDigits((char) c)));
        return escapes.toString();
    }
}
