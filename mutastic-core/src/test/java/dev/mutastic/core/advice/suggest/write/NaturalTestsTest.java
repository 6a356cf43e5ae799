package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.CRASH;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.DONE;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

/**
 * Findings that a person would write otherwise than the search saw them. All are run at the end.
 */
class NaturalTestsTest {
    private static final String SOURCE =
            """
            package shop;
            import java.util.*;
            public class Cart implements Comparable<Cart> {
              public static final Cart LIGHT = new Cart(1, 2);
              private final int slots, grams;
              public Cart() { this(0, 0); }
              public Cart(int slots, int grams) { this.slots = slots; this.grams = grams; }
              public static Cart getGiftInstance() { return new Cart(1, 0); }
              public static Cart of(int kind) {
                return LIGHT; // constant
              }
              public Shelf shelf() { return new Shelf(); } // shelf
              public static final class Shelf {
                public static Shelf open(int n) { new java.io.File("" + n).exists(); return new Shelf(); }
                public boolean equals(Object o) { return o instanceof Shelf; }
                public String toString() { return "7"; }
              }
              public int getSlots() { return slots; }
              public boolean isFull() { return slots > 0 && grams == 0; } // full
              public Cart twice() { return new Cart(2 * slots, grams); } // twice
              public int compareTo(Cart other) { return grams - other.grams; } // order
              public boolean equals(Object o) { return o.toString().equals(toString()); }
              public String toString() { return slots + "/" + grams; }
              public int count(List<String> items) { return items.size() + slots; } // count
              public int weigh(byte[] bytes) { return bytes.length + grams; } // weigh
              public int plus(int n) {
                long s = (long) n + grams;
                if (s > Integer.MAX_VALUE) throw new ArithmeticException(); // limit
                return (int) s;
              }
              public void copy(String text, int offset, int length) {
                if (offset + length > text.length()) throw new IndexOutOfBoundsException(); // slice
              }
              public void send(String host, int port) {
                if (port > 9) // port
                  throw new IllegalArgumentException(port + " is beyond all that one can dial today");
                if (!isValidHost(host))
                  throw new IllegalArgumentException(host + " cannot be what anyone had in mind here");
              }
              private static boolean isValidHost(String name) { return name.contains("."); }
              public String label(String text) {
                if (text.hashCode() % 2 == 0) {
                  // reserved label
                  return text.trim(); // branch
                }
                return text;
              }
              public static class Bag<T extends CharSequence> {
                public int put(T item) { return item.length() + 1; } // bag
              }
            }
            """;
    private static final List<Draft> WRITTEN = new ArrayList<>();
    private static Shop shop;
    private static TestWriter writer;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        shop = new Shop(folder, SOURCE);
        writer = shop.writer();
    }

    @AfterAll
    static void allCompileAndPass() throws Exception {
        shop.run(WRITTEN);
    }

    @Test
    void aCollectionIsCopiedOnlyInTheFormThatStandsBy() {
        Value items = new Value.CollectionOf(Value.CollectionOf.Kind.LIST, List.of(of("a")));
        List<String> forms =
                forms("count", "", is(1), is(0), NEW_CART, call("count(Ljava/util/List;)I", items));
        assertThat(forms).hasSize(2);
        assertThat(forms.get(0)).contains("count(Arrays.asList(\"a\"))");
        assertThat(forms.get(1)).contains("new ArrayList<>(Arrays.asList(\"a\"))");
    }

    @Test
    void aComparisonIsCheckedByItsSignUnlessTheMutantKeepsThat() {
        ScriptStep compare =
                call("compareTo(Lshop/Cart;)I", new Value.Constant(CART, "LIGHT", CART));
        assertThat(forms("order", "", is(-2), is(2), NEW_CART, compare).get(0))
                .contains("compareToReturnsNegativeForGreaterValue", "compareTo(Cart.LIGHT) < 0)");
        assertThat(forms("order", "", is(3), is(7), MarkedCart.cart(1, 5), compare))
                .singleElement()
                .asString()
                .contains("assertEquals(3, ");
    }

    @Test
    void aValueIsComparedWithOneThatIsMadeFromItsText() {
        assertThat(
                        forms(
                                        "twice",
                                        "",
                                        is("6/4"),
                                        is("1/4"),
                                        MarkedCart.cart(3, 4),
                                        call("twice()Lshop/Cart;"),
                                        on(1, "toString", TEXT))
                                .get(0))
                .contains("assertEquals(new Cart(6, 4), ")
                .doesNotContain("toString");
    }

    @Test
    void butNotByAMethodThatDoesMoreThanCompute() {
        ScriptStep shelf = call("shelf()Lshop/Cart$Shelf;");

        assertThat(forms("shelf", "", is("7"), CRASH, NEW_CART, shelf, on(1, "toString", TEXT)))
                .allMatch(form -> form.contains("toString()"));
    }

    @Test
    void aConstantThatIsReturnedIsExpectedByName() {
        ScriptStep make = new ScriptStep(CART, "of", "(I)Lshop/Cart;", null, List.of(of(3)));
        assertThat(forms("constant", "return", is(1), CRASH, make, on(0, "getSlots", "I")).get(0))
                .contains("ofReturnsLightForKind3", "assertEquals(Cart.LIGHT, Cart.of(3))");
    }

    @Test
    void bytesAreWrittenAsTheirTextOrByTheirNumber() {
        List<Value> line = "GET x\r\n".chars().mapToObj(c -> of((byte) c)).toList();
        assertThat(weigh(line)).contains("\"GET x\\r\\n\".getBytes(StandardCharsets.US_ASCII)");
        assertThat(weigh(Collections.nCopies(64, of((byte) 0)))).contains("new byte[64]");
        assertThat(weigh(List.of(of((byte) 5), of((byte) 1), of((byte) 0), of((byte) 65))))
                .contains("{5, 1, 0, 65}");
    }

    @Test
    void theLimitOfATypeIsNamedAndWrittenByItsConstant() {
        int most = Integer.MAX_VALUE;
        assertThat(
                        forms(
                                        "limit",
                                        "boundary",
                                        is(most),
                                        CRASH,
                                        MarkedCart.cart(1, 1),
                                        call("plus(I)I", of(most - 1)))
                                .get(0))
                .contains("ResultOfMaxValue()", "plus(Integer.MAX_VALUE - 1)");
    }

    @Test
    void aRefusalIsNamedByTheGuardOfTheThrowThatHasItsMessage() {
        StepOutcome refused =
                new StepOutcome.Threw(
                        Type.getType(IllegalArgumentException.class),
                        "abc cannot be what anyone had in mind here");
        assertThat(
                        forms(
                                        "port",
                                        "negate",
                                        refused,
                                        DONE,
                                        NEW_CART,
                                        call("send(" + TEXT + "I)V", of("abc"), of(1)))
                                .get(0))
                .contains("sendRejectsInvalidHost()");
    }

    @Test
    void aRangePastTheEndIsNamedAndItsExactExceptionTakesOneStatement() {
        assertThat(
                        forms(
                                        "slice",
                                        "arithmetic",
                                        new StepOutcome.Threw(
                                                Type.getType(IndexOutOfBoundsException.class)),
                                        new StepOutcome.Threw(
                                                Type.getType(
                                                        StringIndexOutOfBoundsException.class)),
                                        NEW_CART,
                                        call("copy(" + TEXT + "II)V", of("ab"), of(1), of(2)))
                                .get(0))
                .contains(
                        "copyRejectsRangePastEnd()",
                        "assertThrowsExactly(IndexOutOfBoundsException.class");
    }

    @Test
    void aCaseIsNamedByTheCommentOfItsBranchOrByItsFactory() {
        assertThat(
                        forms(
                                        "branch",
                                        "",
                                        is("abc"),
                                        is(""),
                                        NEW_CART,
                                        call("label(" + TEXT + ")" + TEXT, of("abc")))
                                .get(0))
                .contains("ForReservedLabel()");
        ScriptStep gift = new ScriptStep(CART, "getGiftInstance", "()Lshop/Cart;", null, List.of());
        assertThat(forms("full", "return", is(true), is(false), gift, call("isFull()Z")).get(0))
                .contains("isFullReturnsTrueForGiftInstance()");
    }

    @Test
    void aGenericObjectGetsTheTypeOfWhatItIsGiven() {
        Type bag = Type.getObjectType("shop/Cart$Bag");
        assertThat(
                        forms(
                                        "bag",
                                        "",
                                        is(3),
                                        is(1),
                                        new ScriptStep(bag, "<init>", "()V", null, List.of()),
                                        new ScriptStep(
                                                bag,
                                                "put",
                                                "(Ljava/lang/CharSequence;)I",
                                                new Value.ResultOf(0),
                                                List.of(of("ab"))))
                                .get(0))
                .contains("Bag<String> bag = ");
    }

    @Test
    void aNameThatIsTakenGetsAWordOfTheCodeRatherThanANumber() {
        MethodNames names =
                new MethodNames(NameStyle.of(List.of(), Framework.JUPITER, false), name -> false);
        List<Behaviour> ways = List.of(new Behaviour("size", Behaviour.Verb.RETURN, "zero", ""));
        assertThat(names.choose("cart.clear(); cart.size();", ways).name())
                .isEqualTo("sizeReturnsZero");
        assertThat(names.choose("cart.reset(); cart.size();", ways).name())
                .isEqualTo("sizeReturnsZeroWithReset");
    }

    private static String weigh(List<Value> bytes) {
        Value array = new Value.ArrayOf(Type.getType("[B"), bytes);
        return forms("weigh", "", is(bytes.size()), is(0), NEW_CART, call("weigh([B)I", array))
                .get(0);
    }

    private static ScriptStep on(int step, String getter, String result) {
        return new ScriptStep(CART, getter, "()" + result, new Value.ResultOf(step), List.of());
    }

    private static List<String> forms(
            String mark,
            String operator,
            StepOutcome today,
            StepOutcome withMutant,
            ScriptStep... steps) {
        List<String> lines = SOURCE.lines().toList();
        Mutant mutant =
                shop.mutants().stream()
                        .filter(
                                it ->
                                        lines.get(it.site().line() - 1).endsWith("// " + mark)
                                                && it.operator().contains(operator))
                        .findFirst()
                        .orElseThrow();
        Difference difference = difference(today, withMutant, steps);
        List<Draft> drafts =
                writer.write(
                        writer.targets(mutant, List.of()),
                        new FoundScript(mutant, difference, null),
                        1);
        WRITTEN.add(drafts.get(0));
        return drafts.stream().map(draft -> draft.test().shownCode()).toList();
    }
}
