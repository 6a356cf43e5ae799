package dev.mutastic.gradle;

import static dev.mutastic.gradle.GradleProject.INIT_SCRIPT;
import static dev.mutastic.gradle.GradleProject.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Builds in the Groovy DSL, on the oldest Gradle that the plugin serves. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class Gradle8IT {
    private static InstalledGradle gradle;

    @BeforeAll
    static void find() throws IOException {
        gradle = InstalledGradle.of(8);
    }

    @AfterAll
    static void stop() throws Exception {
        if (gradle != null) {
            gradle.stop();
        }
    }

    @Test
    void severalProjectsGetOneVerdict(@TempDir Path folder) throws Exception {
        GradleProject shop = gradle.copy("shop", folder);

        assertThat(shop.passes("gradle mutastic -Pmutastic.treshold=1"))
                .containsOnlyOnce("Score  ")
                .contains(
                        "Did you mean \"threshold\"?",
                        "Taken from PIT: its default mutators (operators=pit), excludedMethods, mutationThreshold.",
                        "meets its own 100%",
                        "The tests of :core:integrationTest do not count.")
                .doesNotContain("doFirst");
        shop.assertVerdictsMatchComments(false);
        assertThat(folder.resolve("core/build/jacoco")).doesNotExist();

        for (int shard = 1; shard <= 2; shard++) {
            shop.passes(
                    "gradle mutastic --shard %s/2 -Pmutastic.testsFrom=:app -Pmutastic.integrationTests"
                            .formatted(shard));
            Files.move(
                    folder.resolve("build/reports/mutastic/events.jsonl"),
                    Files.createDirectories(folder.resolve("build/shards/" + shard))
                            .resolve("events.jsonl"));
        }
        assertThat(
                        shop.passes(
                                "gradle mutasticAggregate --from-shards build/shards -Pmutastic.threshold=100"))
                .doesNotContain(":compileJava");
        shop.assertVerdictsMatchComments(true);

        shop.passes("gradle mutasticBaseline");
        assertThat(folder.resolve(".mutastic/baseline.yaml"))
                .content()
                .contains("com.example:core", "shipsFree");

        Files.delete(folder.resolve(".mutastic/baseline.yaml"));
        String narrowed = shop.fails("gradle :core:check -Pmutastic.failOnNew");
        assertThat(narrowed).contains("This build leaves modules out", "every miss is new");
        assertThat(after("Replay  ", narrowed)).startsWith("gradle :core:mutasticExplain ");
    }

    @Test
    void aCancelledBuildEndsItsWorkersAndLeavesFilesWhole(@TempDir Path folder) throws Exception {
        GradleProject plain = gradle.copy("plain", folder);
        Path readings = folder.resolve("readings.txt");

        Process client =
                plain.start(
                        "gradle -q mutastic -Phang=yes -Pmutastic.operators=mutastic/boundary"
                                + INIT_SCRIPT);
        String written;
        while (!(written = Files.readString(readings)).matches("pid \\d+\n")) {
            assertThat(client.waitFor(50, TimeUnit.MILLISECONDS))
                    .as("the build ended early")
                    .isFalse();
        }
        ProcessHandle worker =
                ProcessHandle.of(Long.parseLong(written.substring(4).strip())).orElseThrow();
        ProcessHandle engine = worker.parent().orElseThrow();
        client.destroy();
        engine.onExit().get();

        assertThat(worker.isAlive()).isFalse();
        assertThat(readings).hasContent("whole");
        assertThat(plain.events())
                .last()
                .isInstanceOfSatisfying(
                        RunFinished.class, end -> assertThat(end.isCutShort()).isTrue());
    }
}
