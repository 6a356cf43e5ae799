package dev.mutastic.server.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SourceFiles;
import dev.mutastic.events.model.Status;
import dev.mutastic.server.compile.JavacBuild;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.DescribedProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class WatchTest {
    private static final String WARNING = "warning: ";
    private static final String WAITING = "Waiting for an edit";

    private static final int KINDS_OF_EDIT = 10;

    /** Each holds for every form of the code. */
    private static final List<String> CHECKS =
            List.of(
                    "true",
                    "Levels.isGold(99)",
                    "!Levels.isGold(Levels.BASE)",
                    "Levels.isGold(Levels.GOLD)",
                    "Levels.GOLD > Levels.BASE",
                    "Levels.GOLD == Levels.BASE + (Levels.BASE > 10 ? 2 : 1)",
                    "Lazy.isLong(99)",
                    "!Lazy.isLong(2 * Levels.BASE)",
                    "Sale.of(5) <= 5",
                    "Shop.isBig(99)",
                    "Fees.of(0) == 0");

    @TempDir Path folder;
    private JavacBuild build;
    private LiveBuild live;
    private CompletableFuture<Void> watching;
    private final List<String> details = new CopyOnWriteArrayList<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    @BeforeEach
    void write() throws IOException {
        build = new JavacBuild(folder.resolve("project"));
        saveLimit(10);
        saveShop(">");
        saveTest("ShopTest", 20, true);
        build.save(
                        "app/main/Fees.java",
                        """
                public class Fees {
                    static final int[] STEPS = {1 + Limits.FREE};
                    public static int of(int n) { return n < STEPS[0] ? 0 : 5; }
                }""")
                .save(
                        "app/test/FeesTest.java",
                        """
                class FeesTest {
                    @org.junit.jupiter.api.Test void fees() throws Exception {
                        int n = Integer.parseInt(new String(getClass().getResourceAsStream("n.txt").readAllBytes()));
                        if (Fees.of(n) != (n <= Limits.FREE ? 0 : 5)) throw new AssertionError();
                    }
                }""")
                .save("app/test/n.txt", "30");
    }

    @AfterEach
    void stop() {
        live.close();
        watching.join();
        assertThat(ProcessHandle.current().children().filter(ProcessHandle::isAlive)).isEmpty();
    }

    @Test
    void afterEachRandomEditTheVerdictsAreThoseOfAColdRun() throws Exception {
        Random random = new Random(Long.getLong("seed", 21));
        build.settings.put("format", "jsonl");
        saveLastingState(random);
        start();
        Set<Map<String, Status>> seen = new HashSet<>(Set.of(watchedVerdicts()));
        List<Integer> kinds = new ArrayList<>();
        IntStream.range(0, Integer.getInteger("edits", KINDS_OF_EDIT))
                .forEach(edit -> kinds.add(edit % KINDS_OF_EDIT));
        int partial = 0;
        Collections.shuffle(kinds, random);
        for (int kind : kinds) {
            Map<Path, String> before = sources();
            details.clear();
            while (sources().equals(before)) {
                edit(kind, random);
            }
            Map<String, Status> watched = watchedVerdicts();
            assertThat(watched)
                    .as("after an edit of kind %d, in %s", kind, kinds)
                    .isEqualTo(coldVerdicts());
            seen.add(watched);
            partial += said("The test classes that") && !said("The whole suite runs") ? 1 : 0;
        }
        assertThat(partial).as("runs of only some test classes").isPositive();
        assertThat(seen).as("the edits changed verdicts").hasSizeGreaterThan(3);
    }

    @Test
    void itShowsWhatChangedAndOutlastsErrors() throws Exception {
        start();
        assertThat(until(WAITING)).contains("Open: ", "Mutation score").doesNotContain("Newly");

        saveTest("ShopTest", 10, true);
        assertThat(until(WAITING))
                .contains("Changed: app/src/test/java/p/ShopTest.java", "Still open: ")
                .containsPattern(
                        "Newly caught: \\d\n  app/src/main/java/p/Shop.java:\\d+ .* by p.ShopTest#big")
                .containsPattern("Newly missed: \\d\n  app/src/main/java/p/Shop.java");

        saveShop("> >");
        assertThat(until(WAITING)).contains("app does not compile", "Shop.java:2");

        build.save(
                "app/main/Shop.java",
                "class Shop { static boolean isBig(int n) { return n > 0; } }");
        assertThat(until(WAITING)).contains("A test fails", "ShopTest#big");

        Path started = folder.resolve("started");
        build.save(
                "app/main/Shop.java",
                "class Shop { static boolean isBig(int n) { new java.io.File(\"%s\").mkdir(); while (true) {} } }"
                        .formatted(started.toString().replace('\\', '/')));
        while (!Files.exists(started)) {
            Thread.sleep(10);
        }
        saveShop(">");
        assertThat(until(WAITING)).contains("Nothing is newly caught or newly missed.");
    }

    /** One saving each, so that one run follows. */
    private void edit(int kind, Random random) throws IOException {
        int n = 9 + random.nextInt(4);
        switch (kind) {
            case 0 -> saveShop(List.of(">", ">=", "- 1 >", "+ 1 >").get(random.nextInt(4)));
            case 1 -> saveLimit(n);
            case 2 -> saveTest("ShopTest", n, false);
            case 3 -> build.save("app/test/n.txt", Integer.toString(n));
            case 4 -> {
                if (!Files.deleteIfExists(build.file("app/test/MoreTest.java"))) {
                    saveTest("MoreTest", random.nextInt(3), false);
                }
            }
            case 5 -> saveChecks("GoldTest", random);
            case 6 -> saveChecks("RankTest", random);
            case 7 -> saveLevels(n, "n + 1");
            case 8 -> saveLevels(10, List.of("n + 1", "1 + n", "n - -1").get(random.nextInt(3)));
            default ->
                    build.save(
                            "app/main/deep/Extra.java",
                            "class Extra { int of(int n) { return n * %d; } }".formatted(n));
        }
    }

    /** An initialiser, a cache and a system property, and enough tests for some to be left out. */
    private void saveLastingState(Random random) throws IOException {
        saveLevels(10, "n + 1");
        saveChecks("GoldTest", random);
        saveChecks("RankTest", random);
        build.save(
                        "app/main/Lazy.java",
                        """
                class Lazy {
                    static Integer limit;
                    static boolean isLong(int n) { return n > (limit == null ? limit = twice(Levels.BASE) : limit); }
                    static int twice(int n) { return n * 2; }
                }""")
                .save(
                        "app/main/Sale.java",
                        "class Sale { static int of(int n) { return n > 5 ? n : n - Integer.getInteger(\"off\", 0); } }")
                .save(
                        "app/test/HolidayTest.java",
                        "class HolidayTest { @org.junit.jupiter.api.Test void on() { System.setProperty(\"off\", \"1\"); } }")
                .save(
                        "app/test/IdleTest.java",
                        "class IdleTest { @org.junit.jupiter.api.RepeatedTest(9) void idle() {} }");
    }

    private void saveLevels(int base, String next) throws IOException {
        build.save(
                "app/main/Levels.java",
                """
                class Levels {
                    static final int BASE = %d;
                    static final int GOLD = above(BASE);
                    static int above(int n) { return n > 10 ? n + 2 : %s; }
                    static boolean isGold(int n) { return n >= GOLD; }
                }"""
                        .formatted(base, next));
    }

    private void saveChecks(String name, Random random) throws IOException {
        String tests =
                IntStream.range(0, 2 + random.nextInt(2))
                        .mapToObj(
                                n ->
                                        "@org.junit.jupiter.api.Test void check%d() { if (!(%s)) throw new AssertionError(); }"
                                                .formatted(
                                                        n,
                                                        CHECKS.get(random.nextInt(CHECKS.size()))))
                        .collect(Collectors.joining("\n"));
        build.save("app/test/" + name + ".java", "class %s { %s }".formatted(name, tests));
    }

    private boolean said(String start) {
        return details.stream().anyMatch(detail -> detail.startsWith(start));
    }

    private void saveLimit(int free) throws IOException {
        build.save(
                "lib/main/Limits.java",
                "public class Limits { public static final int FREE = %d; }".formatted(free));
    }

    private void saveShop(String comparison) throws IOException {
        build.save(
                "app/main/Shop.java",
                "class Shop { static boolean isBig(int n) { return n %s Limits.FREE; } }"
                        .formatted(comparison));
    }

    /** Unless it is strict, it passes for every form of the shop. */
    private void saveTest(String name, int n, boolean strict) throws IOException {
        String check =
                strict
                        ? "Shop.isBig(%d) != %b".formatted(n, n > 10)
                        : "Shop.isBig(%d) && !Shop.isBig(%d)".formatted(n, n + 1)
                                + (n % 2 == 0 ? " || Shop.isBig(0)" : " || !Shop.isBig(99)");
        build.save(
                "app/test/" + name + ".java",
                "class %s { @org.junit.jupiter.api.Test void big() { if (%s) throw new AssertionError(); } }"
                        .formatted(name, check));
    }

    private Map<Path, String> sources() throws IOException {
        try (Stream<Path> files =
                Stream.concat(
                        Files.walk(build.root().resolve("lib/src")),
                        Files.walk(build.root().resolve("app/src")))) {
            return files.filter(Files::isRegularFile)
                    .collect(
                            Collectors.toMap(
                                    file -> file,
                                    file -> SourceFiles.read(file, StandardCharsets.UTF_8)));
        }
    }

    private void start() {
        OutputStream out =
                new ByteArrayOutputStream() {
                    @Override
                    public synchronized void flush() {
                        toString(StandardCharsets.UTF_8)
                                .lines()
                                .filter(line -> !line.isEmpty())
                                .forEach(lines::add);
                        reset();
                    }
                };
        live =
                new LiveBuild(
                        build,
                        Notices.of(
                                info -> {},
                                warning -> {
                                    if (!warning.startsWith("lib has no tests")) {
                                        lines.add(WARNING + warning);
                                    }
                                },
                                details::add));
        watching =
                CompletableFuture.runAsync(
                                () -> Watch.run(live, new PrintStream(out)),
                                new Background("watch"))
                        .whenComplete((none, failure) -> lines.add(WARNING + "it ended"));
    }

    private String until(String words) throws InterruptedException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(words) < 0) {
            String line = lines.poll(Integer.getInteger("patience", 90), TimeUnit.SECONDS);
            assertThat(line).as("after %s", text).isNotNull().doesNotStartWith(WARNING);
            text.append(line).append('\n');
        }
        return text.toString();
    }

    private Map<String, Status> watchedVerdicts() throws InterruptedException, IOException {
        List<Event<?>> events = new ArrayList<>();
        for (String line : until("\"run-finished\"").lines().toList()) {
            events.add(EventJson.fromLine(line.getBytes(StandardCharsets.UTF_8)));
        }
        assertThat(events.get(0)).isInstanceOf(RunStarted.class);
        return verdicts(events);
    }

    private Map<String, Status> coldVerdicts() throws IOException {
        BuildDescription cold =
                build.cleanCopy(Files.createTempDirectory(folder, "cold")).current();
        List<Event<?>> events = Collections.synchronizedList(new ArrayList<>());
        try (Session session =
                Session.open(
                        new DescribedProject(cold, JavacBuild.QUIET),
                        Output.events(cold.spelling(), events::add, JavacBuild.QUIET))) {
            session.run();
        }
        return verdicts(events);
    }

    private static Map<String, Status> verdicts(List<Event<?>> events) {
        Map<String, Status> verdicts = new TreeMap<>();
        for (Event<?> event : events) {
            if (event instanceof MutantResult mutant) {
                // An initialiser counts as reached by whichever test loads its class.
                boolean initialises = mutant.location().method().matches("(<clinit>|above)\\(.*");
                verdicts.put(
                        mutant.id()
                                + " "
                                + mutant.mutation().description()
                                + " "
                                + (initialises ? "" : new TreeSet<>(mutant.coveredBy())),
                        mutant.status());
            }
        }
        return verdicts;
    }
}
