package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds each run in the log of the project {@code flaky-tests} to what its tests were made to do.
 */
public final class FlakyCheck {
    private static final String EARLY = "shop.EarlyTest#failsTheFirstTime";
    private static final String SHAKY = "shop.ShakyTest#failsNowAndThen";
    private static final String FLUKE = "shop.FlukeTest#catchesOnce";
    private static final List<String> COUNTERS = List.of("plain", "stateful", "warm123456789");

    private final List<JsonNode> events = new ArrayList<>();

    private FlakyCheck() {}

    public static void run(File project) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<FlakyCheck> runs = new ArrayList<>();
        for (String line : Files.readAllLines(project.toPath().resolve("build.log"))) {
            int start = line.indexOf("{\"schema\"");
            if (start >= 0) {
                JsonNode event = json.readTree(line.substring(start));
                if (text(event, "reason").equals("run-started")) {
                    runs.add(new FlakyCheck());
                }
                runs.get(runs.size() - 1).events.add(event);
            }
        }
        assertThat(runs).hasSameSizeAs(COUNTERS);
        for (int i = 0; i < runs.size(); i++) {
            runs.get(i).check(i > 0, project.toPath().resolve("counts").resolve(COUNTERS.get(i)));
        }
    }

    private void check(boolean rechecks, Path counters) throws IOException {
        try {
            flakyTestsAreLeftOut();
            if (rechecks) {
                catchesAreConfirmedAndListed();
                theTailCatches();
            } else {
                assertThat(events.toString()).doesNotContain("caughtByAll", "unconfirmedCatchBy");
                assertThat(results("late")).extracting(FlakyCheck::status).containsOnly("Survived");
            }
            assertThat(counters.resolve("missed")).hasContent(rechecks ? "2" : "1");
            totalsFollowRevisions(rechecks);
        } catch (AssertionError e) {
            throw new IllegalStateException("In the run " + counters.getFileName() + ": " + e, e);
        }
    }

    private void flakyTestsAreLeftOut() {
        JsonNode finished = events.get(events.size() - 1);
        assertThat(texts(finished, "flaky")).containsExactly(EARLY, SHAKY);
        JsonNode early = finished.at("/flakyEvidence/0");
        assertThat(texts(early, "failure"))
                .containsExactly("java.lang.IllegalStateException", "java.net.ConnectException");
        assertThat(texts(early, "reaches")).containsExactly("Instant.now");
        assertThat(texts(early, "reachesInTest")).containsExactly("System.nanoTime");
        assertThat(text(early, "outside") + text(early, "failsAlone")).isEqualTo("true");
        JsonNode shaky = finished.at("/flakyEvidence/1");
        assertThat(text(shaky, "outside")).isEqualTo("false");
        assertThat(text(shaky, "failsAlone")).isEqualTo("true");

        assertThat(status(last("early"))).isEqualTo("NoCoverage");
        assertThat(status(last("lonely"))).isEqualTo("NoCoverage");
        assertThat(texts(last("early"), "leftOutTests")).containsExactly(EARLY);
        assertThat(texts(last("lonely"), "leftOutTests")).containsExactly(SHAKY);
        assertThat(status(last("shared"))).isEqualTo("Survived");
        assertThat(texts(last("shared"), "coveredBy")).containsExactly("shop.ShakyTest#steady");
        assertThat(events)
                .filteredOn(event -> event.has("falseCatchBy"))
                .isNotEmpty()
                .allMatch(event -> text(event, "falseCatchBy").equals(SHAKY))
                .allMatch(event -> text(event, "reason").equals("mutant-revised"));
    }

    private void catchesAreConfirmedAndListed() {
        assertThat(status(last("fluke"))).isEqualTo("Survived");
        assertThat(text(last("fluke"), "unconfirmedCatchBy")).isEqualTo(FLUKE);
        assertThat(text(last("backed"), "unconfirmedCatchBy")).isEqualTo(FLUKE);
        assertThat(results("backed"))
                .extracting(result -> text(result, "caughtBy"))
                .containsExactly("shop.FlukeTest#catchesAfterThat");
        assertThat(texts(last("solid"), "caughtByAll"))
                .startsWith(text(last("solid"), "caughtBy"))
                .containsExactlyInAnyOrder(
                        "shop.MatrixTest#aCatchesAndLeavesAMess", "shop.MatrixTest#cCatches");
    }

    private void theTailCatches() {
        List<JsonNode> late = results("late");
        assertThat(late).extracting(FlakyCheck::status).containsExactly("Survived", "Killed");
        assertThat(late).extracting(result -> text(result, "flaky")).containsExactly("", "true");
        assertThat(late.get(1).get("durationMs")).isEqualTo(late.get(0).get("durationMs"));
        assertThat(results("missed")).hasSize(1);
    }

    private void totalsFollowRevisions(boolean tail) {
        List<JsonNode> end = events.subList(events.size() - 3, events.size());
        assertThat(end)
                .extracting(event -> text(event, "reason"))
                .containsExactly("file-done", "file-tail", "run-finished");
        for (JsonNode totals : List.of(end.get(0), end.get(2))) {
            assertThat(List.of("killed", "survived", "noCoverage"))
                    .extracting(count -> totals.get(count).asInt())
                    .containsExactly(3, 3, 2);
        }
        assertThat(end.get(1).get("survivorTailMs").asLong() > 0).isEqualTo(tail);
        assertThat(end.get(2).at("/phaseTimings/tailDominated").asBoolean()).isEqualTo(tail);
    }

    private List<JsonNode> results(String method) {
        return events.stream()
                .filter(event -> event.at("/location/method").asText().startsWith(method + "("))
                .toList();
    }

    private JsonNode last(String method) {
        List<JsonNode> results = results(method);
        return results.get(results.size() - 1);
    }

    private static String status(JsonNode result) {
        return text(result, "status");
    }

    private static String text(JsonNode node, String field) {
        return node.path(field).asText();
    }

    private static List<String> texts(JsonNode node, String field) {
        List<String> texts = new ArrayList<>();
        node.path(field).forEach(element -> texts.add(element.asText()));
        return texts;
    }
}
