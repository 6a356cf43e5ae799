package dev.mutastic.core.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real workers do seeded, random things to files, and some are killed in the middle. */
@DisabledOnOs(OS.WINDOWS)
class FilesStayWholeTest {
    private static final int SEEDS = Integer.getInteger("seeds", 24);
    private static final String TEST =
            """
            package shop;
            class HavocTest {
                @org.junit.jupiter.api.Test void runs() throws Exception {
                    int seed = Class.forName("dev.mutastic.worker.agent.Switch").getField("on").getInt(null);
                    Havoc.run(java.nio.file.Path.of("%s"), seed);
                }
            }
            """;

    /** The command is always the same. What it does comes in a variable. */
    private static final String SCRIPT =
            """
            package shop;
            public class Script {
                static final String[] NAMES = {"a", "b", "c", "d/a", "new", "d/new"};
                static final String[] STEPS = {
                    "echo $SEED > %s", "echo $SEED >> %s", ": > %s", "rm %s", "rm -r d", "cp a %s",
                    "mkdir -p made; echo $SEED > made/x"
                };
                public static void run(int seed) throws Exception {
                    java.util.Random random = new java.util.Random(seed * 7919L);
                    String steps = "cd data";
                    for (int left = seed < 0 ? 0 : 1 + random.nextInt(3); left > 0; left--) {
                        steps += ";" + STEPS[random.nextInt(STEPS.length)].formatted(NAMES[random.nextInt(NAMES.length)]);
                    }
                    ProcessBuilder script = new ProcessBuilder("sh", "-c", "eval $STEPS");
                    script.environment().put("STEPS", steps);
                    script.environment().put("SEED", "seed " + seed);
                    script.start().waitFor();
                }
            }
            """;

    private static final String SCRIPT_TEST =
            """
            package shop;
            class ScriptTest {
                @org.junit.jupiter.api.Test void runs() throws Exception {
                    Script.run(Class.forName("dev.mutastic.worker.agent.Switch").getField("on").getInt(null));
                }
            }
            """;

    @TempDir Path project;
    @TempDir Path outside;
    private SnippetProject havoc;
    private Map<Path, String> before;

    @BeforeEach
    void makeFiles() throws IOException {
        try (InputStream source = getClass().getResourceAsStream("Havoc.txt")) {
            String main = new String(Objects.requireNonNull(source).readAllBytes(), UTF_8);
            havoc = SnippetProject.in(project, "Havoc", main, TEST.formatted(outside));
        }
        Files.createDirectories(outside.resolve("d/e"));
        for (String name : List.of("a", "b", "d/a", "d/e/b")) {
            Files.writeString(outside.resolve(name), "the user's " + name);
        }
        Files.setPosixFilePermissions(
                outside.resolve("b"), PosixFilePermissions.fromString("rwx------"));
        Files.createSymbolicLink(outside.resolve("l"), Path.of("d/a"));
        Files.createLink(outside.resolve("h"), outside.resolve("a"));
        before = tree();
    }

    @Test
    void everyFileIsBackAfterEachTrial() throws IOException {
        try (Workers workers = new Workers(havoc.layout(), List.of(havoc.setup()))) {
            Seat seat = new Seat(workers);
            for (int seed = 0; seed < SEEDS; seed++) {
                seat.run(seed);
                assertThat(tree()).as("after seed %d", seed).containsAllEntriesOf(before);
            }
            assertThat(seat.passed).isGreaterThan(SEEDS / 2);
            assertThat(seat.killed).isPositive();
        }
        assertNothingIsLeft();
    }

    @Test
    void twoWorkersLeaveTheTreeAsItWas() throws IOException {
        try (Workers workers = new Workers(havoc.layout(), List.of(havoc.setup()))) {
            Stream.of(1_000_000, 2_000_000)
                    .map(
                            first ->
                                    CompletableFuture.runAsync(
                                            () ->
                                                    IntStream.range(first, first + SEEDS / 4)
                                                            .forEach(new Seat(workers)::run),
                                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        assertNothingIsLeft();
    }

    @Test
    void whatAScriptDoesToFilesThatItDoesNotNameIsUndone(@TempDir Path scripted)
            throws IOException {
        havoc = SnippetProject.in(scripted, "Script", SCRIPT, SCRIPT_TEST);
        project = scripted;
        outside = scripted.resolve("data");
        Files.createDirectories(outside.resolve("d"));
        for (String name : List.of("a", "b", "c", "d/a")) {
            Files.writeString(outside.resolve(name), "the user's " + name);
        }
        before = tree();
        try (Workers workers = new Workers(havoc.layout(), List.of(havoc.setup()))) {
            Seat seat = new Seat(workers);
            seat.run(-1, FileAccess.of(FileAccess.Purpose.FIRST_RUN));
            for (int seed = 0; seed < SEEDS / 2; seed++) {
                seat.run(seed);
                assertThat(tree()).as("after seed %d", seed).isEqualTo(before);
            }
            assertThat(seat.passed).as("with the repeats").isGreaterThan(SEEDS / 2 + 1);
        }
        assertThat(tree()).isEqualTo(before);
    }

    private void assertNothingIsLeft() throws IOException {
        assertThat(tree()).isEqualTo(before);
        assertThat(JournalFolder.allIn(project)).isEmpty();
    }

    /** Runs seeds as a lane runs mutants. */
    private final class Seat {
        private final Workers workers;
        private Worker worker;
        private int passed;
        private int killed;

        Seat(Workers workers) {
            this.workers = workers;
        }

        void run(int seed) {
            boolean done = run(seed, access(false));
            for (int left = Tuning.MOST_REPEATS_ALONE; left > 0 && !done; left--) {
                done = run(seed, access(true));
            }
        }

        private FileAccess access(boolean alone) {
            return new FileAccess(FileAccess.Purpose.MUTATED, alone, Set.of(), name -> true);
        }

        /** False if another worker was in the way. */
        private boolean run(int seed, FileAccess access) {
            if (worker == null) {
                worker = workers.start(havoc.setup(), 1);
                Plan plan = new Plan();
                plan.form = Form.PLAIN;
                worker.tell(plan);
            }
            Task task = new Task();
            task.mutant = seed;
            try {
                Result result = worker.run(task, access);
                boolean done = worker.blockedOn().isEmpty();
                passed += result.testsRun == 1 && result.failures.isEmpty() ? 1 : 0;
                worker = result.retire ? null : worker;
                return done;
            } catch (WorkerLost lost) {
                killed++;
                worker = null;
                return true;
            }
        }
    }

    private Map<Path, String> tree() throws IOException {
        Map<Path, String> tree = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(outside)) {
            for (Path path : paths.toList()) {
                tree.put(outside.relativize(path), describe(path));
            }
        }
        return tree;
    }

    private static String describe(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return "link to " + Files.readSymbolicLink(path);
        }
        String rights =
                PosixFilePermissions.toString(Files.getPosixFilePermissions(path, NOFOLLOW_LINKS));
        return Files.isDirectory(path)
                ? "folder " + rights
                : rights
                        + " "
                        + Files.getLastModifiedTime(path).toMillis()
                        + " "
                        + Files.readString(path);
    }
}
