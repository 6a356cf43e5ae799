package dev.mutastic.gradle;

import static dev.mutastic.gradle.GradleProject.INIT_SCRIPT;
import static dev.mutastic.gradle.GradleProject.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.session.stored.BuildDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kotlin, its DSL and the init script, on the newest Gradle. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class Gradle9IT {
    private static InstalledGradle gradle;

    @BeforeAll
    static void find() throws IOException {
        gradle = InstalledGradle.of(9);
    }

    @AfterAll
    static void stop() throws Exception {
        if (gradle != null) {
            gradle.stop();
        }
    }

    @Test
    void checkFailsOnTheGateUntilTheMissIsDealtWith(@TempDir Path folder) throws Exception {
        GradleProject notes = gradle.copy("notes", folder);
        String below = "is below the threshold of 100%";

        assertThat(notes.fails("gradle check")).contains(below);
        notes.assertVerdictsMatchComments(false);
        assertThat(notes.fails("gradle check")).contains("Reusing configuration cache", below);
        assertThat(notes.passes("gradle check -Pmutastic.threshold=0")).doesNotContain(":mutastic");

        String next = notes.passes("gradle mutasticNext");
        assertThat(next).contains("assertFalse(isLong(40))");
        String proof = after("Prove it", next);
        assertThat(notes.fails(proof)).contains("Title.kt");

        notes.passes(
                "gradle mutasticIgnore --id %s --reason 'Either will do'"
                        .formatted(after("mutastic.id=", proof)));
        assertThat(notes.passes("gradle check")).contains("100.0%");
    }

    @Test
    void theInitScriptNeedsNoChangeToTheBuild(@TempDir Path folder) throws Exception {
        GradleProject plain = gradle.copy("plain", folder);
        Files.writeString(folder.resolve("gradlew"), "#!/bin/sh\nexec gradle \"$@\"\n")
                .toFile()
                .setExecutable(true);
        Files.writeString(
                folder.resolve("gradle.properties"), "mutastic.operators=mutastic/boundary\n");
        String android = "Mutastic cannot test project ':phone', which is an Android project.";

        assertThat(plain.fails("gradle :phone:mutastic" + INIT_SCRIPT)).contains(android);
        String run = plain.passes("gradle mutastic" + INIT_SCRIPT);
        assertThat(run).contains(android + " It is left out");
        plain.assertVerdictsMatchComments(false);

        String replay = after("Replay  ", run);
        assertThat(replay).startsWith("./gradlew mutasticExplain -I ");
        assertThat(plain.passes(replay)).contains("isCold");

        plain.passes("git init -q");
        assertThat(
                        plain.passes(
                                "gradle -q mutasticOracles mutasticEstimate -Pmutastic.format=jsonl -Pmutastic.cache=false"
                                        + INIT_SCRIPT))
                .contains("\"oracles-finished\"", "\"run-estimated\"");
        plain.passes("git add -A . :!build :!.gradle");
        plain.passes("git -c user.name=a -c user.email=a@example.org commit -qm Start");
        Path gauge = folder.resolve("src/main/java/plain/Gauge.java");
        Files.writeString(gauge, Files.readString(gauge).replace("<= 10", "<= 5"));
        assertThat(plain.fails("gradle mutasticReview mutasticDescribe --continue" + INIT_SCRIPT))
                .contains("The review is BLOCKED")
                .doesNotContain(".gradle/");
        assertThat(folder.resolve("build/reports/mutastic/review.json")).exists();
        assertThat(
                        BuildDescription.parse(
                                        Files.readString(
                                                folder.resolve("build/mutastic/description.json")))
                                .compiled()
                                .get("plain:plain")
                                .main()
                                .sources())
                .contains(folder.toRealPath().resolve("src/main/java"));

        assertThat(plain.passes("gradle mutasticServe" + INIT_SCRIPT)).contains("mcpServers");
        Files.delete(folder.resolve(".mutastic/state/description.json"));
        Process watch = plain.start(".mutastic/state/serve watch");
        try {
            assertThat(watch.inputReader().lines().takeWhile(line -> !line.startsWith("Waiting")))
                    .anyMatch(line -> line.contains("Gauge.java:9"));
        } finally {
            watch.destroy();
            watch.waitFor();
        }
    }
}
