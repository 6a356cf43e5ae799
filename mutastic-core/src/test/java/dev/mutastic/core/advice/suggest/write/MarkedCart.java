package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.SuggestedTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** A cart in which a comment marks each line whose mutants a test writes for. */
final class MarkedCart {
    static final String SOURCE =
            """
            package shop;
            import java.util.*;
            public class Cart {
              private static final int MOST_ITEMS = 12;
              private int grams;
              private boolean closed;
              public Cart() {}
              public Cart(int slots, int grams) { this.grams = grams; }
              public void pair(String left, String right) {
                if (left == null || left.length() != right.length()) // lengths
                  throw new IllegalArgumentException();
              }
              public void reserve(int count) {
                if (count > MOST_ITEMS) throw new IllegalArgumentException(); // most
              }
              public boolean fits(String label) { return label.length() <= 8; } // label
              public void close() { closed = true; }
              public void add(int more) {
                if (closed) // closed
                  throw new IllegalStateException();
                grams = grams + more; // add
              }
              public int getGrams() { return grams; }
              public List<String> items() { return Collections.singletonList("a"); }
              public String[] labels() { return new String[] {"a"}; }
              public static class UnknownZoneException extends RuntimeException {}
              public boolean knows(String code) { return code.toLowerCase(Locale.ROOT).equals("vip"); } // case
              public String escape(String text) { return text.replace("%", "%25"); } // escape
              /**
               * Prices it.
               *
               * @return the {@code shipping} cost of this cart, in cents
               * @throws IllegalArgumentException if the zone is not served
               */
              public int quote(int zone) {
                if (List.class.getName().hashCode() % 7 == zone) throw new IllegalArgumentException(); // zone
                return zone * 31; // quote
              }
              public String initial(String name) {
                if (name.length() == 3)
                  return name.toUpperCase(Locale.ENGLISH); // initial
                return name;
              }
              public int count(String text) { return Integer.parseInt(text.trim()); } // count
              public int tax(int net) { return net / 5; } // tax
              public static final int GIFT_KIND = 2;
                private int kind;
                private String pattern;
                public int getKind() { return kind; }
                public void setKind(int kind) { this.kind = kind; }
                public void setPattern(String pattern) { this.pattern = pattern; }
                public boolean isGift() { return kind == GIFT_KIND; }
                public boolean exceeds(int limit) { return grams > limit; } // exceeds
                public static Cart parse(String line) {
                    Cart cart = new Cart();
                    if (line.contains("wrapped")) cart.setKind(GIFT_KIND); // wrapped
                    return cart;
                }
                public boolean isValid(String code) { return isValidPrefix(code); }
                private boolean isValidPrefix(String code) { return code.matches("[A-Z]+-.*"); } // prefix
                public Runnable task() { return new Task(); }
                public static class Task implements Runnable { public void run() {} }
                public java.math.BigDecimal price() { return new java.math.BigDecimal("0.5"); }
                public void print(StringBuilder out) { appendGiftNote(out); }
                private void appendGiftNote(StringBuilder out) { out.append(kind > 0 ? "gift" : "none"); } // note
                public static final Cart EMPTY = new Cart();
                public Cart retain() { return this; } // retain
                public byte[] pack(byte[] bytes) { return bytes.length > 1 ? null : bytes; }
              public boolean heavier(Cart other) { return grams > other.grams + 0L; } // heavier
            }
            """;

    static final String TEXT = "Ljava/lang/String;";
    static final StepOutcome REFUSED =
            new StepOutcome.Threw(Type.getType(IllegalArgumentException.class));
    static final StepOutcome DONE = new StepOutcome.Completed();

    private final Shop shop;

    MarkedCart(Path folder) throws IOException {
        shop = new Shop(folder, SOURCE);
    }

    static ScriptStep cart(int slots, int grams) {
        return new ScriptStep(CART, "<init>", "(II)V", null, List.of(of(slots), of(grams)));
    }

    SuggestedTest write(Mutant mutant, Difference difference) {
        TestWriter writer = shop.writer();
        return writer.write(
                        writer.targets(mutant, List.of()).get(0),
                        new FoundScript(mutant, difference, null))
                .orElseThrow()
                .test();
    }

    /** The last on the line, of an operator whose id has this in it. */
    Mutant mutant(String mark, String operator) {
        return on(mark).filter(it -> it.operator().contains(operator))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    Stream<Mutant> on(String mark) {
        List<String> lines = SOURCE.lines().toList();
        return shop.mutants().stream()
                .filter(it -> lines.get(it.site().line() - 1).endsWith("// " + mark));
    }
}
