package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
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
    private static final Type CART = Type.getObjectType("shop/Cart");
    private static final Type BOX = Type.getObjectType("shop/Cart$Box");
    private static final ScriptStep NEW_CART =
            new ScriptStep(CART, "<init>", "()V", null, List.of());
    private static final StepOutcome CRASH =
            new StepOutcome.Threw(Type.getType(IllegalStateException.class));
    private static final StepOutcome IO = new StepOutcome.Threw(Type.getType(IOException.class));

    private static Shop shop;
    private static TestWriter writer;
    private static Mutant mutant;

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
                  @Test void feeWithTotal1() {}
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
        shop = new Shop(folder).withTests(sources);
        writer = shop.writer();
        mutant = shop.mutant();
    }

    @Test
    void everyKindOfFindingCompilesAndPassesInEveryStyle() throws Exception {
        List<Draft> drafts = new ArrayList<>();
        List<Target> targets = new ArrayList<>(writer.targets(mutant, List.of()));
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
                                "discountWithTotal100",
                                "@Test\nvoid discountWithTotal100() {\n  assertEquals(10, new Cart().discount(100));\n}",
                                "new Cart().discount(100)",
                                "10",
                                "0",
                                "src/test/java/shop/CartTest.java",
                                null));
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
                .startsWith("public void testDiscountWithTotal100_")
                .contains("new shop.Cart()");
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
                .contains("discountAtBigOrder()", "// BIG_ORDER = 100", "discount(Cart.BIG_ORDER)");
        assertThat(
                        write(
                                        own(),
                                        discount(8),
                                        new FoundScript.Edge("shop.Cart", "SECRET", true, 7))
                                .test()
                                .code())
                .contains("discountAboveSecret()", "// 7 is Cart's SECRET", "discount(8)");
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
                        "feeAtFreeFrom_", "int freeFrom = 20;", "new Cart(freeFrom).fee(freeFrom)");
    }

    @Test
    void givesOneNameToOneCode() {
        Difference taken = difference(is(0), is(5), NEW_CART, call("fee(I)I", of(1)));
        assertThat(write(own(), taken, null).test().name()).matches("feeWithTotal1_\\p{XDigit}{6}");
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
        assertThat(writer.canWrite(own(), packaged)).isTrue();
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
                        "assertFailsWith<java.io.IOException> { Cart().load('\\n') }",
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
    void aHamcrestClassGetsMatchersForCollectionsAndFractionsToo() {
        Target target = covering("matched.MatchedTest");

        assertThat(differences().stream().map(each -> write(target, each, null).test().code()))
                .noneMatch(code -> code.contains("assertEquals(") && !code.contains(".getClass()"))
                .anyMatch(
                        code ->
                                code.contains(
                                        "rate(0.5), org.hamcrest.Matchers.closeTo(0.5, 1e-9))"))
                .anyMatch(code -> code.contains(", is((Object) java.util."));
    }

    /** A new class, with a name of its own for each source. */
    private static Target inFile(String source, boolean kotlin) {
        String name = "Other" + Integer.toHexString(source.hashCode()) + "Test";
        return new Target(
                own().file(),
                "shop." + name,
                kotlin,
                Framework.JUPITER,
                own().setup(),
                source.replace("OtherTest", name));
    }

    private static List<Difference> differences() {
        String kind = "kind(%s)Ljava/lang/String;";
        Value map =
                new Value.CollectionOf(
                        Value.CollectionOf.Kind.MAP, List.of(of("a"), of(1), of("b"), of(2)));
        StepOutcome two =
                new StepOutcome.Returned(new Value.ArrayOf(Type.getType("[I"), List.of(of(2))));
        ScriptStep get =
                new ScriptStep(
                        BOX, "get", "()Ljava/lang/Comparable;", new Value.ResultOf(0), List.of());
        ScriptStep newBox = new ScriptStep(BOX, "<init>", "()V", null, List.of());
        ScriptStep boxOf =
                new ScriptStep(
                        BOX,
                        "of",
                        "(Ljava/lang/Comparable;)Lshop/Cart$Box;",
                        null,
                        List.of(of("$\u00e9")));
        ScriptStep put =
                new ScriptStep(
                        BOX,
                        "put",
                        "(Ljava/lang/Comparable;)Lshop/Cart$Box;",
                        new Value.ResultOf(0),
                        List.of(of(5L)));
        Type line = Type.getObjectType("shop/Cart$Line");
        return List.of(
                difference(is(10), is(0), NEW_CART, call("discount(I)I", of(101))),
                difference(
                        is("string"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/String;"), Value.NULL)),
                difference(
                        is("box"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Integer;"), of(1))),
                difference(is("long"), CRASH, NEW_CART, call(kind.formatted("J"), of(1L))),
                difference(
                        is("object"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Object;"), of("a"))),
                difference(
                        is("object"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Object;"), of(-1))),
                difference(is(3), is(0), NEW_CART, call("boxed()Ljava/lang/Integer;")),
                difference(is(0.5), is(1.0), NEW_CART, call("rate(D)D", of(0.5))),
                difference(is(-0.0), is(0.0), NEW_CART, call("rate(D)D", of(-0.0))),
                difference(is(Double.NaN), is(0.0), NEW_CART, call("rate(D)D", of(Double.NaN))),
                difference(two, CRASH, NEW_CART, call("sizes(Ljava/util/Map;)[I", map)),
                difference(IO, new StepOutcome.Completed(), NEW_CART, call("load(C)V", of('\n'))),
                difference(
                        IO,
                        new StepOutcome.Threw(Type.getType("Ljava/io/EOFException;")),
                        NEW_CART,
                        call("load(C)V", of('\n'))),
                difference(new StepOutcome.Completed(), IO, NEW_CART, call("load(C)V", of('\''))),
                difference(
                        new StepOutcome.Completed(),
                        new StepOutcome.Hung(),
                        NEW_CART,
                        call("load(C)V", of('a'))),
                difference(
                        new StepOutcome.Completed(),
                        new StepOutcome.Returned(Value.NULL),
                        NEW_CART,
                        call("hidden()Ljava/lang/Object;")),
                difference(
                        new StepOutcome.Returned(new Value.ResultOf(0)), CRASH, NEW_CART, add("x")),
                difference(new StepOutcome.Returned(Value.NULL), CRASH, newBox, get),
                difference(is("$\u00e9"), CRASH, boxOf, get),
                difference(is(5L), CRASH, boxOf, put, get),
                difference(
                        is(1),
                        is(0),
                        NEW_CART,
                        new ScriptStep(
                                line,
                                "<init>",
                                "(Lshop/Cart;)V",
                                null,
                                List.of(new Value.ResultOf(0))),
                        new ScriptStep(line, "number", "()I", new Value.ResultOf(1), List.of())),
                items());
    }

    private static Difference items() {
        Value list =
                new Value.CollectionOf(Value.CollectionOf.Kind.LIST, List.of(of("a"), of("b")));
        return difference(
                new StepOutcome.Returned(list),
                CRASH,
                NEW_CART,
                add("a", "b"),
                add(),
                call("items()Ljava/util/Collection;"));
    }

    private static Difference discount(int total) {
        return difference(is(10), is(0), NEW_CART, call("discount(I)I", of(total)));
    }

    private static ScriptStep add(String... items) {
        List<Value> elements = Stream.of(items).map(TestWriterTest::of).toList();
        return call(
                "add([Ljava/lang/String;)Lshop/Cart;",
                new Value.ArrayOf(Type.getType(String[].class), elements));
    }

    private static ScriptStep call(String method, Value... arguments) {
        int open = method.indexOf('(');
        return new ScriptStep(
                CART,
                method.substring(0, open),
                method.substring(open),
                new Value.ResultOf(0),
                List.of(arguments));
    }

    private static Difference difference(
            StepOutcome today, StepOutcome withMutant, ScriptStep... steps) {
        return new Difference(new Script(List.of(steps), "shop.CartTest#a"), today, withMutant);
    }

    private static Draft write(Target target, Difference difference, FoundScript.Edge edge) {
        return writer.write(target, new FoundScript(mutant, difference, edge))
                .orElseThrow(
                        () ->
                                new AssertionError(
                                        target.className() + " cannot take " + difference));
    }

    private static Target own() {
        return writer.targets(mutant, List.of()).get(0);
    }

    private static Target covering(String testClass) {
        return writer.targets(mutant, List.of(testClass + "#a")).get(1);
    }

    private static Value of(Object value) {
        return new Value.Literal(value);
    }

    private static StepOutcome is(Object value) {
        return new StepOutcome.Returned(of(value));
    }
}
