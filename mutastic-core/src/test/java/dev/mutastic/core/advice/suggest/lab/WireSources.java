package dev.mutastic.core.advice.suggest.lab;

/** The project that {@link LabSearchTest} searches in. */
final class WireSources {
    /** Each of three libraries has this class. None is known to stay inside the JVM. */
    static final String PIPE =
            """
            package lib.%s;
            public class Pipe {
                private final StringBuilder text = new StringBuilder();
                public static Pipe of(String start) { return new Pipe().put(start); }
                public Pipe put(String more) {
                    if (more.startsWith("file:")) save(more.substring(5));
                    text.append(more);
                    return this;
                }
                private static final Pipe SPARE = new Pipe();
                public static Pipe pooled(String start) { SPARE.text.setLength(0); return SPARE.put(start); }
                public int size() { if (text.length() > 5000) save("full.txt"); return text.length(); }
                public String toString(java.nio.charset.Charset charset) { return text.toString(); }
                private static void save(String name) {
                    try { new java.io.FileOutputStream(name).close(); } catch (java.io.IOException e) { }
                }
            }
            """;

    static final String MAIN =
            """
            package shop;
            import java.util.*;
            public abstract class Wire {
                private static final List<int[]> POOL = new ArrayList<>();
                private static int[] table;
                public static final Set<String> KINDS = Collections.unmodifiableSet(new HashSet<>(List.of("a")));
                private final List<String> names;
                protected Wire(List<String> given) { names = Collections.unmodifiableList(new ArrayList<>(given)); }
                public List<String> getNames() { return names; }
                protected abstract int limit();
                public boolean takes(int size) { return size <= limit(); }
                public static boolean isLong(lib.used.Pipe pipe) { return pipe.size() > 6; }
                public static void sign(lib.used.Pipe pipe, int number) { pipe.put("#" + (number + 1)); }
                public static boolean isKept(lib.saving.Pipe pipe) { return pipe.size() > 6; }
                public static boolean isNew(int size) { return lib.unused.Pipe.of("ab").size() > size; }
                public static void fill(int[] into, int value) { into[0] = value * 3; }
                public static boolean isNear(double a, double b) { return Math.abs(a * 0.37 - 1.234) < b; }
                public static int marks(String text) {
                    int marks = 0;
                    for (char each : text.toCharArray()) if ((each ^ 0x5555) == 0x552b) marks = 7 * 1000 + text.length();
                    return marks;
                }
                public static boolean pooled(int size) { POOL.add(new int[1]); return size > 7; }
                public static boolean lazily(int size) { if (table == null) table = new int[9]; return size > table.length; }
                public static String frame(String magic) { return frame(magic, List.of()); }
                public static String frame(String magic, List<String> extras) { return check(magic, extras.size()); }
                private static String check(String magic, int extras) {
                    return magic.hashCode() == 1547012081 ? "size " + (16 + extras) : "";
                }
                public static int stamped(int size) { Calendar.getInstance(); java.time.LocalDate.now(); new Date(); return size * 3; }
                public static boolean expired(int years) { return java.time.Year.now().getValue() > 2050 + years; }
                public static long elapsed(int more) { long start = System.currentTimeMillis(); return System.currentTimeMillis() - start + more; }
                public static int offset(int more) { return TimeZone.getDefault().getRawOffset() + more; }
                public static final Wire NONE = new Wire(List.of()) {
                    protected int limit() { return 0; }
                    public int spare(int size) { return size * 5; }
                };
                public int spare(int size) { return 0; }
                public static int kindOf(String line) {
                    String[] parts = line.split(" ");
                    if (parts.length != 4 || !parts[0].equals("-rw") || !parts[3].equals("end")) return 0;
                    return parts[2].equalsIgnoreCase("*FILE") ? 1 : 2;
                }
                public static void report(java.util.function.IntConsumer to, int size) { if (size > 40) to.accept(size); }
                public static class Shelf {
                    private int changes;
                    public void add() { changes += 1000; }
                    public Cursor cursor() { return new Cursor(this); }
                }
                public static class Cursor {
                    private final Shelf shelf;
                    private final int seen;
                    Cursor(Shelf shelf) { this.shelf = shelf; seen = shelf.changes; }
                    public int next() { check(); return 1; }
                    private void check() { if (shelf.changes != seen) throw new IllegalStateException("changed"); }
                }
                public static final class Style {
                    public static final Style PLAIN = new Style(-1);
                    private final int signCharacter;
                    private Style(int sign) { signCharacter = sign; }
                    public Style withPlusSignCharacter(char sign) { return new Style(sign); }
                    public boolean isSigned() { return signCharacter >= 0; }
                }
                public static class Gate {
                    public void open(int width) { opening(width); }
                    protected void opening(int width) { }
                    public void shut(java.io.Writer log) throws java.io.IOException { log.flush(); }
                    public void lock() { bolt(); }
                    protected void bolt() { "bolt".length(); }
                }
                public interface Bell { void ring(String tune, int times); }
                public static void announce(Bell bell) { bell.ring("ding", 2); }
                public static int pick(java.util.function.IntPredicate wanted, int size) { return wanted.negate().test(size) ? 0 : size * 4; }
                public static class Frames {
                    private final Deque<Object> done = new ArrayDeque<>();
                    private final int longest;
                    private int pending;
                    public Frames() { this(50_000); }
                    public Frames(int longest) { this.longest = longest; }
                    public void feed(String text) {
                        int carried = pending;
                        pending = 0;
                        for (char each : text.toCharArray()) {
                            if (each == '<') pending = 5;
                            if (each == '>') { pending = 0; if (text.hashCode() == "x>".hashCode()) done.add(joined(carried)); }
                        }
                    }
                    private int joined(int carried) { return 9 + carried; }
                    public void queue(int last) { done.add("a"); done.add("b"); done.add(new int[last * 2].length); }
                    public boolean fits(String text) { return text.length() < longest; }
                    public Object take() { return done.poll(); }
                }
                public static class Letter {
                    private final Map<String, String> headers = new HashMap<>();
                    public Map<String, String> headers() { return headers; }
                }
                public static int postage(Letter letter) { return letter.headers.hashCode() == Map.of("class", "first").hashCode() ? letter.headers.size() + 60 : 0; }
                public static boolean isBulk(byte[] packet) { return packet.length == 12 && packet[0] == 77 && packet[11] == 33 && packet[9] > 113; }
                public static boolean isHost(String name) { return !name.matches(".*\\\\w{9}.*") && name.length() <= 200; }
                public static int weigh(lib.used.Pipe pipe) { return pipe.size() * 7; }
                public static char letter(String text, int at) { inside(text, at); return text.charAt(at); }
                private static void inside(String text, int at) { if (at >= text.length()) throw new IndexOutOfBoundsException(); }
                public static int deep(int a, int b, int c, int d) {
                    if (a == 41) if (b == 52) if (c == 63) return d * 3;
                    return 0;
                }
            }
            """;

    static final String TESTS =
            """
            package shop;
            import java.util.*;
            import org.junit.jupiter.api.*;
            class WireTest {
                static class Short extends Wire {
                    Short() { super(List.of("a")); }
                    protected int limit() { return 12; }
                }
                private final List<Integer> reported = new ArrayList<>();
                private java.util.function.IntConsumer listener;
                @BeforeEach void listen() { listener = reported::add; }
                @Test void reports() { Wire.report(listener, 7); }
                @Test void gates() throws Exception { var gate = new Wire.Gate(); gate.open(3); gate.shut(new java.io.StringWriter()); gate.lock(); }
                @Test void rings() { Wire.announce((tune, times) -> { }); Wire.pick(size -> true, 0); }
                @Test void frames() { var frames = new Wire.Frames(); frames.feed("<x>"); frames.take(); frames.fits("ab"); }
                @Test void queues() { var frames = new Wire.Frames(); frames.queue(3); frames.take(); Wire.letter("ab", 1); }
                @Test void posts() { var letter = new Wire.Letter(); letter.headers().put("class", "first"); Wire.postage(letter); }
                @Test void packets() { Wire.isBulk(new byte[] {77, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 33}); }
                @Test void hosts() { Wire.isHost("shop.test"); }
                @Test void weighs() { Wire.weigh(lib.used.Pipe.pooled("old")); Wire.weigh(lib.used.Pipe.pooled("new")); }
                @Test void walks() { new Wire.Shelf().cursor().next(); }
                @Test void styles() { Wire.Style.PLAIN.isSigned(); }
                @Test void takes() { new Short().takes(3); Wire.pooled(1); }
                @Test void pipes() { Wire.isLong(lib.used.Pipe.of("abc")); Wire.pooled(2); }
                @Test void signs() { Wire.sign(lib.used.Pipe.of("abc"), 4); Wire.pooled(3); }
                @Test void saves() { Wire.isKept(lib.saving.Pipe.of("file:kept.txt")); }
                @Test void plain() {
                    Wire.fill(new int[2], 0); Wire.isNear(2, 0.5); Wire.marks("ab"); Wire.lazily(1); Wire.deep(1, 2, 3, 4);
                    Wire.frame("MAGIC-1"); Wire.kindOf("-rw 12 *FILE end");
                }
                @Test void heavy() { for (int i = 0; i < 9_000_000; i++) Wire.deep(i, 0, 0, 0); }
                @Test void timed() { int[] into = {(int) (System.nanoTime() * 0)}; Wire.fill(into, 4); }
                @Test void untimed() { int[] into = {0}; Wire.fill(into, 4); }
            }
            """;

    private WireSources() {}
}
