package dev.mutastic.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.EventJson;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DaemonLinesTest {
    @Test
    void underTheDaemonEventsGoToTheStreamThatItSendsToItsClient() {
        ByteArrayOutputStream client = new ByteArrayOutputStream();
        PrintStream before = System.out;
        System.setOut(new PrintStream(client, true, StandardCharsets.US_ASCII));
        System.setProperty("mvnd.home", "mvnd");
        try {
            byte[] line = EventJson.toLine("note", Map.of("a", "\u00e9"));
            MavenOutput.raw().write(line, 0, line.length);
        } finally {
            System.clearProperty("mvnd.home");
            System.setOut(before);
        }

        assertThat(client.toString(StandardCharsets.US_ASCII))
                .endsWith("\"a\":\"\\u00E9\"}" + System.lineSeparator());
    }
}
