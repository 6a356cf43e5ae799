package dev.mutastic.maven;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Takes lines of JSON to the user of the Maven daemon, whose own standard output is a file. It
 * passes on {@code System.out}, but as text in its own encoding, and only up to the system's line
 * separator.
 */
final class DaemonLines extends PrintStream {

    private final PrintStream client;

    DaemonLines(PrintStream client) {
        super(client);
        this.client = client;
    }

    /** Takes one whole line of an event, which is in ASCII and so survives any encoding. */
    @Override
    public void write(byte[] line, int offset, int length) {
        client.println(new String(line, offset, length, StandardCharsets.US_ASCII).stripTrailing());
    }
}
