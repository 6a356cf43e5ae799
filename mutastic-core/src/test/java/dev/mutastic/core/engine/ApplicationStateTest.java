package dev.mutastic.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real workers, whose tests do what frameworks do: keep beans, serve on threads, scan classes. */
class ApplicationStateTest {
    private static final String MAIN =
            """
            package shop;
            public class Shop {
                static void open(Bean bean, int hour) { if (hour >= 9) bean.open = true; }
                static void count(Bean bean, int items) { if (items > 5) bean.bigOrders++; }
                static void note(Bean bean, int size) { if (size >= 3) bean.notes.append("big"); }
                static void draw(Dice dice, int times) { if (times > 0) dice.random.nextInt(); }
                static int name(int rank) { return rank >= 1 ? dev.mutastic.core.testing.NameRegistry.numberOf("shop") : 0; }
                static java.lang.ref.Reference<Object> weakly(int size) { return new java.lang.ref.WeakReference<>(new int[size > 1 ? 1 : 0]); }
                static String key(int rank) { return rank >= 1 ? "shop" : "none"; }
                static int seconds(int rank) { return rank >= 1 ? 7 : 3; }
                static void enrol(int rank) { dev.mutastic.core.testing.NameRegistry.addFrom(() -> key(rank)); }
                static void list(java.util.List<String> names, int rank) { if (rank >= 1 && !names.contains("listed")) names.add("listed"); }
                static int mode(int rank) { return rank >= 1 ? 2 : 1; }
                static boolean late(Bean bean, int hour) { return hour > 20; }
                static void serve(int page) { java.util.logging.Logger.getGlobal().isLoggable(page > 1 ? java.util.logging.Level.FINE : java.util.logging.Level.FINER); }
            }
            @org.junit.jupiter.api.extension.ExtendWith({}) interface Modes { int find(int mode); }
            class Names extends dev.mutastic.core.testing.NameRegistry {}
            class Dice {
                final java.util.Random random = new java.util.Random(1);
                boolean isUnused() throws Exception {
                    var bytes = new java.io.ByteArrayOutputStream();
                    new java.io.ObjectOutputStream(bytes).writeObject(random);
                    var in = new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(bytes.toByteArray()));
                    return ((java.util.Random) in.readObject()).nextInt() == new java.util.Random(1).nextInt();
                }
            }
            class Order implements java.io.Serializable {
                static final boolean BIG = Integer.parseInt("5") > 5;
            }
            class Bean implements java.util.logging.Filter {
                boolean open;
                int bigOrders;
                final StringBuilder notes = new StringBuilder();
                final Dice dice = new Dice();
                public boolean isLoggable(java.util.logging.LogRecord record) { return true; }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import dev.mutastic.core.testing.NameRegistry;
            import java.util.logging.Logger;
            import org.junit.jupiter.api.*;
            class ShopTest {
                @BeforeAll static void start() {
                    if (!(Logger.getGlobal().getFilter() instanceof Bean)) Logger.getGlobal().setFilter(new Bean());
                }
                static Bean bean() { return (Bean) Logger.getGlobal().getFilter(); }
                %s
            }
            """;

    private final Map<String, MutantResult> results = new TreeMap<>();
    @TempDir private Path folder;
    private int workers = 1;
    private int jvms;

    @Test
    void whatTheUnmutatedRunSetInABeanHidesNoMutant() throws IOException {
        run(
                """
                @Test void opens() { Shop.open(bean(), 9); assertTrue(bean().open); }
                @Test void notes() { Shop.note(bean(), 3); assertTrue(bean().notes.length() > 0); }
                """);

        assertThat(verdictOf("open")).isEqualTo("KILLED");
        assertThat(verdictOf("note")).isEqualTo("KILLED");
    }

    @Test
    void norDoesWhatACallForItsResultLeftInALibrary() throws IOException {
        run(
                """
                @Test void names() {
                    assertFalse(NameRegistry.has("bank"));
                    Shop.name(1);
                    assertTrue(NameRegistry.has("shop"));
                }
                @Test void throughAnInterface() {
                    java.util.function.IntUnaryOperator numbers = NameRegistry::numberOfMode;
                    int number = numbers.applyAsInt(Shop.mode(1));
                    assertTrue(NameRegistry.has("mode 2"));
                }
                @Test void throughItsOwnList() {
                    Shop.list(NameRegistry.names(), 1);
                    assertTrue(NameRegistry.has("listed"));
                }
                @Test void throughASubclass() {
                    int number = Names.numberOfMode(Shop.seconds(1));
                    assertTrue(NameRegistry.has("mode 7"));
                }
                """);

        assertThat(verdictOf("name")).isEqualTo("KILLED");
        assertThat(verdictOf("list")).isEqualTo("KILLED");
        assertThat(verdictOf("mode")).isEqualTo("KILLED");
        assertThat(verdictOf("seconds")).isEqualTo("KILLED");
    }

    @Test
    void norDoesWhatATestItselfSetInALibrary() throws IOException {
        run(
                """
                static final Logger SHOP = Logger.getLogger("shop");
                static final Logger LATE = Logger.getLogger("late");
                @Test void sets() {
                    Logger.getLogger(Shop.key(1)).setLevel(java.util.logging.Level.FINE);
                    assertNotNull(SHOP.getLevel());
                }
                @Test void setsIf() {
                    if (!Shop.late(null, 20)) LATE.setLevel(java.util.logging.Level.FINE);
                    assertNotNull(LATE.getLevel());
                }
                """);

        assertThat(verdictOf("key")).isEqualTo("KILLED");
        assertThat(verdictOf("late")).isEqualTo("KILLED");
    }

    @Test
    void aSettingThatIsMadeOnlyIfItIsLackingHidesNoMutant() throws IOException {
        run(
                """
                @Test void a() {
                    if (!Shop.late(null, 20) && !NameRegistry.has("day")) NameRegistry.numberOf("day");
                    assertTrue(NameRegistry.has("day"));
                }
                @Test void b() {
                    java.security.Security.getProvider("SUN").put(Shop.key(1), "on");
                    assertEquals("on", java.security.Security.getProvider("SUN").get("shop"));
                }
                @Test void c() {
                    if (Shop.mode(1) == 2) Thread.currentThread().setPriority(4);
                    assertEquals(4, Thread.currentThread().getPriority());
                }
                @Test void d() {
                    int seconds = java.sql.DriverManager.getLoginTimeout();
                    seconds = Math.max(seconds, Shop.seconds(1));
                    java.sql.DriverManager.setLoginTimeout(seconds);
                    assertEquals(7, java.sql.DriverManager.getLoginTimeout());
                }
                """);

        assertThat(List.of("late", "key", "mode", "seconds"))
                .map(this::verdictOf)
                .containsOnly("KILLED");
    }

    @Test
    void aCommandThatChangedNothingAtFirstIsFollowedWithNewOperands() throws IOException {
        run(
                """
                @BeforeAll static void fill() { NameRegistry.keepObjects(60_000); }
                static void name(String name) { NameRegistry.numberOf(name); }
                @Test void a() { NameRegistry.numberOf("first"); name("first"); }
                @Test void b() { name("first"); }
                @Test void c() {
                    name("first");
                    name(Shop.late(null, 20) ? "first" : "early");
                    assertTrue(NameRegistry.has("early"));
                }
                """);

        assertThat(verdictOf("late")).isEqualTo("KILLED");
    }

    @Test
    void whatAMutantMakesALibraryKeepInACallbackReachesTheTestsThatFollow() throws IOException {
        run(
                """
                @Test void a() { Shop.enrol(1); }
                @Test void b() { assertFalse(NameRegistry.has("none")); }
                """);

        assertThat(verdictOf("key")).isEqualTo("KILLED");
    }

    @Test
    void aCommandThatSetsWhatAnotherTestHasSetIsSeenByItsOperands() throws IOException {
        run(
                """
                @Test void a() { NameRegistry.numberOf(Shop.key(1)); assertTrue(NameRegistry.has("shop")); }
                @Test void b() { NameRegistry.numberOf(Shop.key(0)); assertTrue(NameRegistry.has("none")); }
                @Test void c() { Shop.late(null, 20); NameRegistry.numberOf("late"); }
                """);

        assertThat(verdictOf("key")).isEqualTo("KILLED");
        assertThat(verdictOf("late")).isEqualTo("SURVIVED");
        // The catch and its control take one each, and the miss none.
        assertThat(jvms).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 60_000})
    void aCallForItsResultIsFollowedThoughTheLibraryKeepsNoneOfItsArguments(int otherObjects)
            throws IOException {
        run(
                """
                @BeforeAll static void fill() { NameRegistry.keepObjects(%d); }
                @Test void a() { int number = NameRegistry.numberOfMode(1); assertTrue(number >= 0); }
                @Test void b() { int number = NameRegistry.numberOfMode(Shop.mode(1)); assertTrue(NameRegistry.has("mode 2")); }
                """
                        .formatted(otherObjects));

        assertThat(verdictOf("mode")).isEqualTo("KILLED");
    }

    @Test
    void aCallThatGetsNoLookOfItsOwnIsFollowedOnceItSetsSomething() throws IOException {
        run(
                """
                @BeforeAll static void fill() { NameRegistry.keepObjects(60_000); NameRegistry.numberOfMode(1); }
                static int use(int mode) { return NameRegistry.numberOfMode(mode); }
                @Test void a() { use(1); }
                @Test void b() { use(1); }
                @Test void c() { use(1); }
                @Test void d() { use(Shop.mode(1)); assertTrue(NameRegistry.has("mode 2")); }
                @Test void e() {
                    for (int turn = 0; turn < 40; turn++) NameRegistry.numberOfMode(turn < 39 || Shop.late(null, 20) ? 1 : 7);
                    assertTrue(NameRegistry.has("mode 7"));
                }
                @Test void f() { NameRegistry.implement(Modes.class).find(Shop.seconds(1) + 1); assertTrue(NameRegistry.has("mode 8")); }
                """);

        assertThat(verdictOf("mode")).isEqualTo("KILLED");
        assertThat(verdictOf("seconds")).isEqualTo("KILLED");
        assertThat(verdictOf("late")).isEqualTo("KILLED");
    }

    @Test
    void whatAMutantLeavesInABeanReachesTheTestsThatFollow() throws IOException {
        // JUnit orders tests by the hash of their names.
        run(
                """
                @Test void a() { Shop.count(bean(), 5); }
                @Test void b() { assertEquals(0, bean().bigOrders); }
                @Test void c() { Shop.late(bean(), 20); }
                @Test void d() { Shop.draw(bean().dice, 0); }
                @Test void e() throws Exception { assertTrue(bean().dice.isUnused()); }
                """);

        assertThat(verdictOf("count")).isEqualTo("KILLED");
        assertThat(verdictOf("draw")).isEqualTo("KILLED");
        assertThat(verdictOf("late")).isEqualTo("SURVIVED");
    }

    @Test
    void aCommandOnAServersThreadIsNotBlamedForWhatTheServerKeeps() throws IOException {
        run(
                """
                @Test void requests() throws Exception {
                    Logger.getLogger("").addHandler(new java.util.logging.StreamHandler());
                    Thread test = Thread.currentThread();
                    Thread server = new Thread(() -> {
                        while (test.getState() != Thread.State.WAITING) Thread.yield();
                        Shop.serve(1);
                    });
                    server.start();
                    server.join();
                }
                """);

        assertThat(verdictOf("serve")).isEqualTo("SURVIVED");
        assertThat(jvms).isEqualTo(1);
    }

    @Test
    void whatIsHandedToALibraryCanStillBeCollected() throws IOException {
        run(
                """
                @Test void goes() {
                    var weak = Shop.weakly(1);
                    var own = new java.lang.ref.WeakReference<>(new Object());
                    System.gc();
                    assertNull(weak.get());
                    assertNull(own.get());
                }
                """);

        assertThat(verdictOf("weakly")).isEqualTo("SURVIVED");
        assertThat(jvms).isEqualTo(1);
    }

    @Test
    void aLibraryReadsObjectsBackAsTheNewCopyOfTheirClass() throws IOException {
        run(
                """
                @Test void copies() throws Exception {
                    var bytes = new java.io.ByteArrayOutputStream();
                    new java.io.ObjectOutputStream(bytes).writeObject(new Order());
                    var in = new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(bytes.toByteArray()));
                    var read = in.getClass().getMethod("readObject");
                    assertInstanceOf(Order.class, org.junit.platform.commons.support.ReflectionSupport.invokeMethod(read, in));
                }
                """);

        assertThat(verdictOf("<clinit>")).isEqualTo("SURVIVED");
        assertThat(jvms).isEqualTo(1);
    }

    @Test
    void theJvmThatShowsAScanToBeHarmlessGoesOnToTheMutants() throws IOException {
        workers = 2;
        run(
                """
                @Test void scans() throws Exception {
                    byte[] file = java.nio.file.Files.readAllBytes(java.nio.file.Path.of("classes/shop/Shop.class"));
                    assertEquals("shop/Shop", new org.objectweb.asm.ClassReader(file).getClassName());
                }
                @Test void waits() throws Exception {
                    Thread.sleep(600);
                    Shop.open(new Bean(), 9);
                    assertFalse(Shop.late(null, 20));
                }
                """);

        assertThat(verdictOf("open")).isEqualTo("SURVIVED");
        assertThat(verdictOf("late")).isEqualTo("KILLED");
        assertThat(jvms).isEqualTo(2);
    }

    private String verdictOf(String method) {
        return results.get(method).status().toString();
    }

    private void run(String tests) throws IOException {
        SnippetProject project =
                SnippetProject.in(folder, "Shop", MAIN, TESTS.formatted(tests))
                        .withQuickJvms()
                        .using(List.of(Path.of("target/test-classes").toAbsolutePath()));
        new MutationRun(project.boundaryRun(Rechecks.NONE, workers), new KeptNotices())
                .run(
                        event -> {
                            if (event instanceof MutantResult result) {
                                results.put(result.location().method().split("\\(", 2)[0], result);
                            } else if (event instanceof RunFinished finished) {
                                jvms = finished.get(RunFinished.WORKERS_STARTED);
                            }
                        });
    }
}
