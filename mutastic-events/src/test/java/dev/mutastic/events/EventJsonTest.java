package dev.mutastic.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventJsonTest {
    private static final RunStarted STARTED =
            RunStarted.blank()
                    .with(RunStarted.PROJECT, "shop")
                    .with(RunStarted.RULE, "r")
                    .with(RunStarted.DECLINE, "d");

    @Property(tries = 100, seed = "1")
    void anyTextComesBackFromOneLineOfAscii(@ForAll String text, @ForAll Status status)
            throws IOException {
        MutantResult mutant =
                mutant(text + "\u2028\u0085\n\ud800")
                        .with(MutantResult.STATUS, status)
                        .asRevision();

        byte[] line = EventJson.toLine(mutant);

        assertThat(new String(line, StandardCharsets.ISO_8859_1)).matches("[ -\\x7f]+\n");
        assertThat(EventJson.fromLine(line)).isEqualTo(mutant);
    }

    @Property(tries = 100, seed = "2")
    void aLineCutShortIsRefused(@ForAll @IntRange(max = 999) int perMille) {
        byte[] line = EventJson.toLine(mutant("x"));
        byte[] cut = Arrays.copyOf(line, (line.length - 1) * perMille / 1000);

        assertThatThrownBy(() -> EventJson.fromLine(cut)).isInstanceOf(IOException.class);
    }

    @Test
    void unknownEventsFieldsAndValuesArePassedOver(@TempDir Path folder) throws IOException {
        String mutant =
                text(mutant("é"))
                        .replace("\\u00E9", "é")
                        .replace(
                                "{\"schema\"",
                                "{\"new\":{\"reason\":[1]},\"skipKind\":\"new\",\"schema\"")
                        .replace("\"location\":{", "\"location\":{\"new\":[{}],");
        String unknown = "{\"reason\":\"new\",\"schema\":\"mutastic.events/v1\"}\r\n\n";
        List<Event<?>> read = new ArrayList<>();

        EventReader.read(
                Files.writeString(folder.resolve("e"), text(STARTED) + unknown + mutant),
                read::add);

        assertThat(read).containsExactly(STARTED, mutant("é"));
    }

    @Test
    void aBrokenLineIsNamed(@TempDir Path folder) throws IOException {
        String good = text(mutant("x"));
        Map<String, String> causes =
                Map.of(
                        good.replace("/v1", "/v2"),
                        "not an event of mutastic.events/v1",
                        good.replace("\"testsRun\"", "\"other\""),
                        "\"testsRun\" is missing",
                        good.replace("\"line\":4,\"class", "\"line\":\"4\",\"class"),
                        "/location/line",
                        good.replace("\"method\"", "\"other\""),
                        "a field is missing or holds the wrong kind of value: /location",
                        good.strip() + good,
                        "more follows");
        for (Map.Entry<String, String> broken : causes.entrySet()) {
            Path file = Files.writeString(folder.resolve("e"), text(STARTED) + broken.getKey());

            assertThatThrownBy(() -> EventReader.read(file, event -> {}))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContainingAll(file + ":2", broken.getValue(), "run the goal run");
        }
    }

    @Test
    void anEventThatLacksAFieldIsNotWritten() {
        assertThatThrownBy(() -> EventJson.toLine(STARTED.with(RunStarted.RULE, null)))
                .hasMessage("run-started lacks \"rule\"");
    }

    @Test
    void theSchemaDescribesExactlyTheFieldsThatEventsHave() throws IOException {
        JsonNode schema = new ObjectMapper().readTree(new File("../schemas/events.schema.json"));
        for (Event<?> event :
                List.of(
                        RunStarted.blank(),
                        MutantResult.blank(),
                        MutantExplained.blank(),
                        RunFinished.blank())) {
            List<String> names = new ArrayList<>();
            event.keys().all().forEach(key -> names.add(key.name()));

            assertThat(schema.at("/$defs/" + event.reason() + "/properties").fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrderElementsOf(names);
        }
    }

    private static String text(Event<?> event) {
        return new String(EventJson.toLine(event), StandardCharsets.UTF_8);
    }

    private static MutantResult mutant(String text) {
        Span span = new Span(new Span.Position(4, 2), new Span.Position(5, 1));
        return MutantResult.blank()
                .with(MutantResult.ID, "m01234567")
                .with(MutantResult.FINGERPRINT, "0123456789abcdef")
                .with(MutantResult.STATUS, Status.TIMEOUT)
                .with(MutantResult.OPERATOR, "mutastic/boundary")
                .with(MutantResult.LOCATION, new Location(text, 4, "a.B", "c()V", span))
                .with(
                        MutantResult.MUTATION,
                        new Mutation(null, text, text, Mutation.Applied.toBytecode("x")))
                .with(MutantResult.COVERED_BY, List.of(text, "a.BTest#c"))
                .with(MutantResult.HANG, new Hang(text, null, Hang.Limit.CLOCK))
                .with(MutantResult.TESTS_RUN, 1)
                .with(MutantResult.DURATION_MS, 5_000_000_000L);
    }
}
