package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds every field of the event schema in what the builds of {@code every-event-field} wrote. */
public final class EventFields {
    private static final ObjectMapper JSON = new ObjectMapper();

    private EventFields() {}

    public static void check(File project, File schemas) throws IOException {
        Path root = project.toPath();
        List<String> lines = new ArrayList<>();
        for (String line : Files.readAllLines(root.resolve("build.log"))) {
            if (line.startsWith("{")) {
                lines.add(line);
            }
        }
        // What a reactor prints as its first event is not all that its files have.
        List<String> merged = Files.readAllLines(root.resolve("target/mutastic/events.jsonl"));
        lines.addAll(merged);
        lines.addAll(Files.readAllLines(root.resolve("shop/target/mutastic/events.jsonl")));
        Path schema = schemas.toPath().resolve("events.schema.json");
        assertThat(OutputSchemas.faults(schema, lines)).isEmpty();

        List<JsonNode> events = new ArrayList<>();
        for (String line : lines) {
            events.add(JSON.readTree(line));
        }
        assertThat(unwritten(JSON.readTree(schema.toFile()), events))
                .as("fields that no event has")
                .isEmpty();
        checkOrder(events);
        assertThat(events.get(0).has("partial")).as("the whole reactor is partial").isFalse();
        assertThat(JSON.readTree(merged.get(0)).has("partial")).as("-pl is partial").isTrue();
    }

    /** The schema's kinds of event and their fields, at any depth, that none of these has. */
    static Set<String> unwritten(JsonNode schema, List<JsonNode> events) {
        Set<String> missing = new TreeSet<>();
        for (JsonNode kind : schema.get("allOf")) {
            JsonNode reason = kind.at("/if/properties/reason");
            for (JsonNode name :
                    reason.has("enum") ? reason.get("enum") : List.of(reason.get("const"))) {
                missing.add(name.asText());
                declared(schema, kind.get("then"), family(name.asText()), missing);
            }
        }
        for (JsonNode event : events) {
            String reason = event.get("reason").asText();
            missing.remove(reason);
            strikeOff(event, family(reason), missing);
        }
        return missing;
    }

    /** Three kinds of event share the fields of a mutant. */
    private static String family(String reason) {
        return reason.matches("mutant-finished|mutant-revised|next-item") ? "mutant" : reason;
    }

    private static void declared(JsonNode schema, JsonNode part, String path, Set<String> fields) {
        if (part.has("$ref")) {
            declared(schema, schema.at(part.get("$ref").asText().substring(1)), path, fields);
        }
        if (part.has("items")) {
            declared(schema, part.get("items"), path, fields);
        }
        part.path("required").forEach(name -> fields.add(path + "." + name.asText()));
        for (var field : part.path("properties").properties()) {
            fields.add(path + "." + field.getKey());
            declared(schema, field.getValue(), path + "." + field.getKey(), fields);
        }
    }

    private static void strikeOff(JsonNode value, String path, Set<String> missing) {
        if (value.isArray()) {
            value.forEach(item -> strikeOff(item, path, missing));
        }
        for (var field : value.properties()) {
            if (!field.getValue().isNull()) {
                missing.remove(path + "." + field.getKey());
                strikeOff(field.getValue(), path + "." + field.getKey(), missing);
            }
        }
    }

    /** The tests of the class's own test class come first, then the rest, each part by name. */
    private static void checkOrder(List<JsonNode> events) {
        List<List<String>> seen = new ArrayList<>();
        for (JsonNode event : events) {
            List<String> tests = new ArrayList<>();
            event.path("coveredBy").forEach(test -> tests.add(test.asText()));
            String own = event.at("/location/class").asText() + "Test#";
            assertThat(tests)
                    .isSortedAccordingTo(
                            Comparator.comparing((String test) -> !test.startsWith(own))
                                    .thenComparing(Comparator.naturalOrder()));
            seen.add(tests);
        }
        assertThat(seen)
                .contains(
                        List.of(
                                "shop.DeliveryTest#bigOrdersAreFree",
                                "shop.DeliveryTest#smallOrdersPay",
                                "shop.BasketTest#checksNothing"));
    }
}
