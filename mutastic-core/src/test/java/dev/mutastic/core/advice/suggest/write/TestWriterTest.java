package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.CRASH;
import static dev.mutastic.core.advice.suggest.write.CartScripts.IO;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.differences;
import static dev.mutastic.core.advice.suggest.write.CartScripts.discount;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.items;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Suggestion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

class TestWriterTest {
    private static Shop shop;
    private static Mutant mutant;

    /** It remembers the names that it gave. */
    private final TestWriter writer = shop.writer();

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        Map<String, String> sources = new HashMap<>(StandIns.sources());
        sources.put(
                "shop.CartTest",
                """
                package shop;
                import static org.junit.jupiter.api.Assertions.*;
                import java.util.*;
                import org.junit.jupiter.api.Test;
                class CartTest {
                  @Test void feeReturnsZero() {}
                }
                """);
        sources.put(
                "three.OldTest",
                "package three; public class OldTest extends junit.framework.TestCase { class Cart {} }");
        sources.put(
                "four.FourTest",
                "package four; import org.junit.*; import shop.*; public class FourTest { @Test public void a() {} }");
        sources.put(
                "ng.NgTest",
                """
                package ng; import static org.testng.Assert.assertEquals; import shop.Cart;
                public class NgTest { @org.testng.annotations.Test public void a() {} }""");
        sources.put(
                "fluent.FluentTest",
                """
                package fluent; import static org.assertj.core.api.Assertions.assertThat; import shop.Cart;
                class FluentTest { @org.junit.jupiter.api.Test void a() {} }""");
        sources.put(
                "matched.MatchedTest",
                """
                package matched; import static org.hamcrest.MatcherAssert.assertThat;
                import static org.hamcrest.CoreMatchers.*; import shop.Cart;
                class MatchedTest { @org.junit.jupiter.api.Test void a() {} }""");
        sources.put(
                "shop.CartBaseTest",
                "package shop; abstract class CartBaseTest { @org.junit.Test public void a() {} }");
        sources.put(
                "shop.CartOffTest",
                "package shop; import org.junit.jupiter.api.*; @Disabled class CartOffTest { @Test void a() {} }");
        sources.put(
                "shop.InsideTest",
                """
                package shop;
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import org.junit.jupiter.api.*;
                class InsideTest {
                    private Cart basket;
                    @BeforeEach void fill() { basket = new Cart(); }
                    @Test @DisplayName("packs") void should_pack() throws java.io.IOException {
                        final int count = basket.packaged();
                        assertEquals(1, count);
                    }
                }""");
        shop = new Shop(folder).withTests(sources);
        mutant = shop.mutant();
    }

    @Test
    void everyKindOfFindingCompilesAndPassesInEveryStyle() throws Exception {
        List<Draft> drafts = new ArrayList<>();
        List<Target> targets = new ArrayList<>(List.of(own()));
        Stream.of(
                        "three.OldTest",
                        "four.FourTest",
                        "ng.NgTest",
                        "fluent.FluentTest",
                        "matched.MatchedTest")
                .forEach(name -> targets.add(covering(name)));
        for (Target target : targets) {
            differences().forEach(each -> drafts.add(write(target, each, null)));
        }
        assertThat(targets).extracting(Target::framework).contains(Framework.values());
        shop.run(drafts);
    }

    @Test
    void ranksTheOwnClassFirstAndPassesOverThoseThatWouldNotRunTheTest() {
        assertThat(
                        writer.targets(
                                mutant,
                                List.of(
                                        "shop.CartOffTest#a",
                                        "shop.CartBaseTest#a",
                                        "ng.NgTest#a")))
                .extracting(target -> target.className() + (target.isNew() ? " new" : ""))
                .containsExactly("shop.CartTest", "ng.NgTest", "shop.CartEdgeTest new");
    }

    @Test
    void writesACallInTheStyleOfItsClass() {
        Draft draft = write(own(), discount(100), null);
        assertThat(draft.test())
                .isEqualTo(
                        SuggestedTest.of(
                                        "CartTest",
                                        "discountReturns10ForTotalEqualToBigOrder",
                                        "@Test\nvoid discountReturns10ForTotalEqualToBigOrder() {\n  assertEquals(10, new Cart().discount(100));\n}",
                                        "new Cart().discount(100)",
                                        "10",
                                        "0")
                                .withFile("src/test/java/shop/CartTest.java", null));
        assertThat(draft.suggestion())
                .isEqualTo(
                        new Suggestion(
                                "new Cart().discount(100)",
                                List.of("total"),
                                List.of(100L),
                                List.of(new Suggestion.Receiver("Cart", List.of(), List.of())),
                                "10",
                                "0",
                                null,
                                "CartTest#a"));
        assertThat(write(covering("ng.NgTest"), discount(100), null).test().code())
                .contains(" assertEquals(new Cart().discount(100), 10);");
        assertThat(write(covering("three.OldTest"), discount(100), null).test().code())
                .startsWith("public void testDiscountReturns10ForTotalEqualToBigOrder()")
                .contains("new shop.Cart()");
    }

    @Test
    void followsTheFixtureAndTheHabitsOfItsClassAndImportsWhatItNeeds() {
        Difference fails =
                difference(
                        IO, CRASH, NEW_CART, call("load(C)V", of('a')), call("load(C)V", of('\n')));

        SuggestedTest test = write(named("shop.InsideTest"), fails, null).test();

        assertThat(test.tidyCode())
                .isEqualTo(
                        """
                @Test
                @DisplayName("load rejects line feed on second call")
                void should_reject_line_feed_in_load_on_second_call() throws IOException {
                    basket.load('a');
                    assertThrows(IOException.class, () -> basket.load('\\n'));
                }""");
        assertThat(test.imports())
                .containsExactly(
                        "import static org.junit.jupiter.api.Assertions.assertThrows;",
                        "import java.io.IOException;");
        assertThat(test.code()).contains("throws java.io.IOException");
        assertThat(test.observedOnly()).isTrue();
    }

    @Test
    void aValueThatTheTestPassesInIsMoreThanObserved() {
        Difference kept =
                difference(
                        is(20),
                        is(0),
                        new ScriptStep(CART, "<init>", "(I)V", null, List.of(of(20))),
                        call("getFreeFrom()I"));

        SuggestedTest test = write(own(), kept, null).test();

        assertThat(test.name()).isEqualTo("getFreeFromReturnsGivenFreeFrom");
        assertThat(test.observedOnly()).isFalse();
    }

    @Test
    void namesTheEdge() {
        assertThat(
                        write(
                                        own(),
                                        discount(100),
                                        new FoundScript.Edge("shop.Cart", "BIG_ORDER", true, 100))
                                .test()
                                .code())
                .contains("discountReturns10AtBigOrder()", "discount(Cart.BIG_ORDER)");

        assertThat(
                        write(
                                        own(),
                                        discount(8),
                                        new FoundScript.Edge("shop.Cart", "SECRET", true, 7))
                                .test()
                                .code())
                .contains("discountReturns10AboveSecret()", "// 7 is Cart's SECRET", "discount(8)");
        Difference fee =
                difference(
                        is(0),
                        is(5),
                        new ScriptStep(CART, "<init>", "(I)V", null, List.of(of(20))),
                        call("fee(I)I", of(20)));
        assertThat(
                        write(own(), fee, new FoundScript.Edge("shop.Cart", "freeFrom", false, 20))
                                .test()
                                .code())
                .contains(
                        "feeReturnsZeroAtFreeFrom()",
                        "int freeFrom = 20;",
                        "new Cart(freeFrom).fee(freeFrom)");
    }

    @Test
    void givesOneNameToOneCode() {
        Difference taken = difference(is(0), is(5), NEW_CART, call("fee(I)I", of(1)));
        assertThat(write(own(), taken, null).test().name())
                .isEqualTo("feeReturnsZeroForTotalEqualToBigOrder");
        Difference same = new Difference(taken.script(), taken.today(), CRASH);
        assertThat(write(own(), same, null).test().code())
                .isEqualTo(write(own(), taken, null).test().code());
    }

    @Test
    void refusesWhatTheClassCannotReach() {
        Script packaged = new Script(List.of(NEW_CART, call("packaged()I")), null);
        ScriptStep size =
                new ScriptStep(
                        Type.getObjectType("shop/Cart$Hidden"),
                        "size",
                        "()I",
                        new Value.ResultOf(1),
                        List.of());
        Value secret = new Value.Constant(CART, "SECRET", Type.INT_TYPE);
        assertThat(writer.canWrite(own(), packaged)).isFalse();
        assertThat(writer.canWrite(named("shop.InsideTest"), packaged)).isTrue();
        assertThat(writer.canWrite(covering("ng.NgTest"), packaged)).isFalse();
        assertThat(
                        writer.canWrite(
                                own(),
                                new Script(
                                        List.of(NEW_CART, call("hidden()Ljava/lang/Object;"), size),
                                        null)))
                .isFalse();
        assertThat(
                        writer.canWrite(
                                own(),
                                new Script(List.of(NEW_CART, call("fee(I)I", secret)), null)))
                .isFalse();
    }

    @Test
    void chainsABuilderAndKeepsTheOrderOfCalls() {
        Draft draft = write(own(), items(), null);
        assertThat(draft.test().call()).isEqualTo("new Cart().add(\"a\", \"b\").add().items()");
        assertThat(draft.suggestion()).isNull();
        ScriptStep late = call("kind(Ljava/lang/Object;)Ljava/lang/String;", new Value.ResultOf(1));
        Difference ordered =
                difference(
                        is("object"),
                        CRASH,
                        NEW_CART,
                        call("hidden()Ljava/lang/Object;"),
                        call("load(C)V", of('x')),
                        late);
        assertThat(write(own(), ordered, null).test().call())
                .isEqualTo(
                        "Cart cart = new Cart(); Object value = cart.hidden(); cart.load('x'); cart.kind(value)");
    }

    @Test
    void speaksKotlin() {
        Target kotlin = inFile("import kotlin.test.*\nclass OtherTest", true);
        assertThat(write(kotlin, items(), null).test().code())
                .startsWith("@Test\nfun ")
                .contains(
                        "assertEquals(listOf(\"a\", \"b\"), Cart().add(\"a\", \"b\").add().items().toList())\n");
        assertThat(
                        differences().stream()
                                .map(each -> write(kotlin, each, null).test().code())
                                .collect(Collectors.joining()))
                .contains(
                        "assertFailsWith<java.io.IOException> { cart.load('\\n') }",
                        "assertContentEquals(intArrayOf(2), Cart().sizes(mutableMapOf(\"a\" to 1, \"b\" to 2)))",
                        "kind(null as String?)",
                        "Cart.Box.of(\"\\$\\u00e9\")")
                .doesNotContain("new ", ";");
    }

    @Test
    void usesTheAssertionsThatTheFileImports() {
        String truth = "import static com.google.common.truth.Truth.assertThat; class OtherTest {}";
        String hamcrest =
                """
                import static org.hamcrest.MatcherAssert.assertThat;
                import static org.hamcrest.CoreMatchers.*;
                class OtherTest {}""";
        assertThat(write(inFile(truth, false), discount(100), null).test().code())
                .contains(" assertThat(new Cart().discount(100)).isEqualTo(10);");
        assertThat(write(inFile(hamcrest, false), discount(100), null).test().code())
                .contains(" assertThat(new Cart().discount(100), is(10));");
    }

    @Test
    void anAssertJClassChecksAListByItsElements() {
        assertThat(write(covering("fluent.FluentTest"), items(), null).test().code())
                .contains(".containsExactly(\"a\", \"b\");");
    }

    @Test
    void aHamcrestClassGetsMatchersForCollectionsAndFractionsToo() {
        Target target = covering("matched.MatchedTest");

        assertThat(differences().stream().map(each -> write(target, each, null).test().code()))
                .noneMatch(code -> code.contains("assertEquals(") && !code.contains(".getClass()"))
                .anyMatch(
                        code ->
                                code.contains(
                                        "rate(0.5), org.hamcrest.Matchers.closeTo(0.5, 1e-9))"))
                .anyMatch(code -> code.contains(" is((Object) java.util."));
    }

    /** A new class, with a name of its own for each source. */
    private Target inFile(String source, boolean kotlin) {
        String name = "Other" + Integer.toHexString(source.hashCode()) + "Test";
        return new Target(
                own().file(),
                "shop." + name,
                kotlin,
                Framework.JUPITER,
                own().setup(),
                source.replace("OtherTest", name));
    }

    private Draft write(Target target, Difference difference, FoundScript.Edge edge) {
        return writer.write(target, new FoundScript(mutant, difference, edge))
                .orElseThrow(
                        () ->
                                new AssertionError(
                                        target.className() + " cannot take " + difference));
    }

    private Target named(String testClass) {
        return writer.targets(mutant, List.of(testClass + "#a")).stream()
                .filter(target -> target.className().equals(testClass))
                .findFirst()
                .orElseThrow();
    }

    private Target own() {
        return writer.targets(mutant, List.of()).get(0);
    }

    private Target covering(String testClass) {
        return writer.targets(mutant, List.of(testClass + "#a")).get(1);
    }
}
