package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.SuggestedTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The names of tests, each for a mutant on the line with its comment. */
class ScriptWordsTest {

    private static final String TEXT = "Ljava/lang/String;";
    private static final StepOutcome REFUSED =
            new StepOutcome.Threw(Type.getType(IllegalArgumentException.class));
    private static final StepOutcome DONE = new StepOutcome.Completed();
    private static final Type LIST = Type.getType(List.class);

    private static Shop shop;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        shop = new Shop(folder, MarkedCart.SOURCE);
    }

    @Test
    void aRefusalIsNamedByItsArgumentItsGuardOrItsJavadoc() {
        String pair = "pair(" + TEXT + TEXT + ")V";
        assertThat(name("lengths", "negate", REFUSED, DONE, call(pair, Value.NULL, of("a"))))
                .isEqualTo("pairRejectsNullLeft");
        assertThat(name("lengths", "negate", REFUSED, DONE, call(pair, of("a"), of("ab"))))
                .isEqualTo("pairRejectsDifferentLengths");
        assertThat(
                        name(
                                "closed",
                                "negate",
                                CartScripts.CRASH,
                                DONE,
                                call("close()V"),
                                call("add(I)V", of(1))))
                .isEqualTo("addThrowsIllegalStateExceptionWhenClosed");
        assertThat(name("zone", "negate", REFUSED, is(1), call("quote(I)I", of(3))))
                .isEqualTo("quoteThrowsWhenZoneIsNotServed");
    }

    @Test
    void aBoundaryIsNamedByWhatIsCompared() {
        assertThat(name("most", "boundary", DONE, REFUSED, call("reserve(I)V", of(12))))
                .isEqualTo("reserveAcceptsCountEqualToMostItems");
        assertThat(
                        name(
                                "label",
                                "boundary",
                                is(true),
                                is(false),
                                call("fits(" + TEXT + ")Z", of("abcdefg "))))
                .isEqualTo("fitsReturnsTrueForLabelLengthOf8");
    }

    @Test
    void anEverydayValueIsLeftToTheBody() {
        assertThat(
                        name(
                                "add",
                                "arithmetic",
                                is(250),
                                is(-250),
                                call("add(I)V", of(250)),
                                call("getGrams()I")))
                .isEqualTo("addUpdatesGrams");
        assertThat(name("quote", "arithmetic", is(62), is(0), call("quote(I)I", of(2))))
                .isEqualTo("quoteReturnsShippingCost");
        assertThat(name("tax", "arithmetic", is(24691), is(0), call("tax(I)I", of(123455))))
                .isEqualTo("taxComputesResultFromNet");
    }

    @Test
    void aSpecialValueIsSaid() {
        String escape = "escape(" + TEXT + ")" + TEXT;
        assertThat(name("escape", "", is("%25"), is(""), call(escape, of("%"))))
                .isEqualTo("escapeHandlesPercentSign");
        assertThat(name("escape", "", is("*"), is(""), call(escape, of("*"))))
                .isEqualTo("escapeLeavesAsteriskUnchanged");
        assertThat(name("tax", "arithmetic", is(-2), is(0), call("tax(I)I", of(-10))))
                .isEqualTo("taxHandlesNegativeNet");
    }

    @Test
    void aWordThatTheCodeLooksForIsTheCaseAndANumberGoesByItsConstant() {
        ScriptStep parse =
                new ScriptStep(
                        CART,
                        "parse",
                        "(" + TEXT + ")Lshop/Cart;",
                        null,
                        List.of(of("2 pens; wrapped")));
        Mutant removed =
                on("wrapped")
                        .filter(
                                it ->
                                        it.site().instruction() instanceof MethodInsnNode call
                                                && call.name.equals("setKind"))
                        .findFirst()
                        .orElseThrow();

        assertThat(write(removed, difference(is(2), is(0), parse, call("getKind()I"))).code())
                .contains("parseSetsGiftKindForWrapped()", "assertEquals(Cart.GIFT_KIND, ");
    }

    @Test
    void aCheckOfOnePartNamesThatPart() {
        assertThat(
                        name(
                                "prefix",
                                "",
                                is(false),
                                is(true),
                                call("isValid(" + TEXT + ")Z", of("de-12345"))))
                .isEqualTo("isValidReturnsFalseForInvalidPrefix");
    }

    @Test
    void anEmptyArgumentIsTheCaseRatherThanASignInAnother() {
        assertThat(
                        name(
                                "tax",
                                "",
                                REFUSED,
                                DONE,
                                call("setPattern(" + TEXT + ")V", of("#.#")),
                                call("pair(" + TEXT + TEXT + ")V", of("#"), of(""))))
                .isEqualTo("pairRejectsEmptyRight");
    }

    @Test
    void aFactoryIsCheckedByTheClassThatItMakes() {
        assertThat(
                        write(
                                        mutant("tax", ""),
                                        difference(
                                                DONE,
                                                new StepOutcome.Returned(Value.NULL),
                                                NEW_CART,
                                                call("task()Ljava/lang/Runnable;")))
                                .code())
                .contains("assertInstanceOf(Cart.Task.class, new Cart().task());");
    }

    @Test
    void aValueOfTheJdkIsComparedAsItselfAndNotByItsText() {
        ScriptStep text =
                new ScriptStep(
                        Type.getType(Object.class),
                        "toString",
                        "()" + TEXT,
                        new Value.ResultOf(1),
                        List.of());

        assertThat(
                        write(
                                        mutant("tax", ""),
                                        difference(
                                                is("0.5"),
                                                is("0"),
                                                NEW_CART,
                                                call("price()Ljava/math/BigDecimal;"),
                                                text))
                                .shownCode())
                .contains("assertEquals(new BigDecimal(\"0.5\"), new Cart().price());");
    }

    @Test
    void outputIsNamedByThePartThatTheMutatedMethodWrites() {
        Type builder = Type.getType(StringBuilder.class);
        Value out = new Value.ResultOf(1);

        assertThat(
                        name(
                                "note",
                                "negate",
                                is("none"),
                                is("gift"),
                                new ScriptStep(builder, "<init>", "()V", null, List.of()),
                                call("print(" + builder + ")V", out),
                                new ScriptStep(builder, "toString", "()" + TEXT, out, List.of())))
                .isEqualTo("printWritesOutputForGiftNote");
    }

    @Test
    void aSettingIsSaidByWhatItIs() {
        assertThat(
                        name(
                                "tax",
                                "",
                                is(2),
                                is(0),
                                call("setPattern(" + TEXT + ")V", of("#.#")),
                                call("tax(I)I", of(-10))))
                .isEqualTo("taxHandlesNegativeNetWithPattern");
        assertThat(
                        write(
                                        mutant("tax", ""),
                                        difference(
                                                is(true),
                                                is(false),
                                                NEW_CART,
                                                call("setKind(I)V", of(2)),
                                                call("isGift()Z")))
                                .code())
                .contains("setKind(Cart.GIFT_KIND);");
    }

    @Test
    void anAnswerIsNamedByTheComparisonThatGivesIt() {
        assertThat(name("exceeds", "negate", is(false), is(true), call("exceeds(I)Z", of(7))))
                .isEqualTo("exceedsReturnsFalseForGramsAtMostLimit");
    }

    @Test
    void aRefusalWithNoSpecialArgumentIsNamedByItsMessage() {
        StepOutcome refused =
                new StepOutcome.Threw(
                        Type.getType(IllegalArgumentException.class), "Unsupported rate: 3");

        assertThat(name("tax", "", refused, is(0), call("tax(I)I", of(3))))
                .isEqualTo("taxRejectsUnsupportedRate");
        assertThat(name("tax", "", REFUSED, is(0), call("tax(I)I", of(3))))
                .isEqualTo("taxRejectsInvalidNet");
    }

    @Test
    void aLostChangeOfCaseIsSaid() {
        Mutant mutant =
                on("case")
                        .filter(
                                it ->
                                        it.site().instruction() instanceof MethodInsnNode call
                                                && call.name.equals("toLowerCase"))
                        .findFirst()
                        .orElseThrow();

        assertThat(
                        write(
                                        mutant,
                                        difference(
                                                is(true),
                                                is(false),
                                                NEW_CART,
                                                call("knows(" + TEXT + ")Z", of("VIP"))))
                                .name())
                .isEqualTo("knowsIgnoresCase");
    }

    @Test
    void anObjectOfTheSameKindIsSaidByHowItDiffers() {
        Difference twins =
                difference(
                        is(true),
                        is(false),
                        cart(1, 5),
                        cart(1, 4),
                        call("heavier(Lshop/Cart;)Z", new Value.ResultOf(1)));

        assertThat(write(mutant("heavier", "negate"), twins).name())
                .isEqualTo("heavierReturnsTrueForLowerGrams");
    }

    @Test
    void aConstructorIsNotAssertedToGiveAnObject() {
        assertThat(write(mutant("tax", ""), difference(DONE, REFUSED, cart(0, 5))).shownCode())
                .contains(
                        "constructorAcceptsZeroSlots()",
                        "assertDoesNotThrow(() -> new Cart(0, 5));");
    }

    @Test
    void anArgumentThatTheMutantRefusesIsReadBack() {
        assertThat(write(mutant("tax", ""), difference(DONE, REFUSED, cart(2, 0))).shownCode())
                .contains(
                        "constructorAcceptsZeroGrams()",
                        "assertEquals(0, new Cart(2, 0).getGrams());");
    }

    @Test
    void anExceptionOfTheProjectMayNameTheFault() {
        StepOutcome unknown =
                new StepOutcome.Threw(Type.getObjectType("shop/Cart$UnknownZoneException"));

        assertThat(name("tax", "", unknown, is(0), call("tax(I)I", of(3))))
                .isEqualTo("taxRejectsUnknownZone");
    }

    @Test
    void aResultThatRefusesAChangeIsUnmodifiable() {
        StepOutcome refused =
                new StepOutcome.Threw(Type.getType(UnsupportedOperationException.class));
        ScriptStep clear =
                new ScriptStep(
                        Type.getType(Collection.class),
                        "clear",
                        "()V",
                        new Value.ResultOf(1),
                        List.of());

        assertThat(name("tax", "", refused, DONE, call("items()Ljava/util/List;"), clear))
                .isEqualTo("itemsReturnsUnmodifiableCollection");
    }

    @Test
    void anArrayIsReadAsAnArray() {
        ScriptStep list =
                new ScriptStep(
                        Type.getType(Arrays.class),
                        "asList",
                        "([Ljava/lang/Object;)Ljava/util/List;",
                        null,
                        List.of(new Value.ResultOf(1)));
        ScriptStep size = new ScriptStep(LIST, "size", "()I", new Value.ResultOf(2), List.of());
        ScriptStep first =
                new ScriptStep(
                        LIST,
                        "get",
                        "(I)Ljava/lang/Object;",
                        new Value.ResultOf(2),
                        List.of(of(0)));
        ScriptStep labels = call("labels()[" + TEXT);

        assertThat(
                        write(
                                        mutant("tax", ""),
                                        difference(is(1), is(0), NEW_CART, labels, list, size))
                                .code())
                .contains("assertEquals(1, new Cart().labels().length);");
        assertThat(
                        write(
                                        mutant("tax", ""),
                                        difference(is("a"), is(""), NEW_CART, labels, list, first))
                                .code())
                .contains("assertEquals(\"a\", new Cart().labels()[0]);");
    }

    @Test
    void aLongTextThatComesBackIsWrittenOnce() {
        String text = "one two three four five";

        assertThat(
                        write(
                                        mutant("escape", ""),
                                        difference(
                                                is(text),
                                                is(""),
                                                NEW_CART,
                                                call("escape(" + TEXT + ")" + TEXT, of(text))))
                                .code())
                .contains(
                        "String text = \"" + text + "\";",
                        "assertEquals(text, new Cart().escape(text));");
    }

    @Test
    void followsAClassThatNamesTestsAfterMethodsAndTakesBytesForText(@TempDir Path folder)
            throws Exception {
        Shop terse =
                new Shop(folder, MarkedCart.SOURCE)
                        .withTests(
                                Map.of(
                                        "shop.CartTest",
                                        "package shop; class CartTest { @org.junit.jupiter.api.Test void testAdd() { \"a\".getBytes(); } }"));
        TestWriter writer = terse.writer();
        Mutant mutant = mutant("tax", "");
        Target target = writer.targets(mutant, List.of()).get(0);
        Value bytes = new Value.ArrayOf(Type.getType("[B"), List.of(of((byte) '%')));

        List<Draft> drafts =
                Stream.of(
                                difference(is(2), is(0), NEW_CART, call("tax(I)I", of(10))),
                                difference(
                                        new StepOutcome.Returned(bytes),
                                        is(0),
                                        NEW_CART,
                                        call("pack([B)[B", bytes)))
                        .map(
                                each ->
                                        writer.write(target, new FoundScript(mutant, each, null))
                                                .orElseThrow())
                        .toList();

        assertThat(drafts.get(0).test().name()).isEqualTo("testTax");
        assertThat(drafts.get(1).test().code()).contains("pack(new byte[] {'%'})");
        terse.run(drafts);
    }

    private static ScriptStep cart(int slots, int grams) {
        return new ScriptStep(CART, "<init>", "(II)V", null, List.of(of(slots), of(grams)));
    }

    private static String name(
            String mark,
            String operator,
            StepOutcome today,
            StepOutcome withMutant,
            ScriptStep... calls) {
        ScriptStep[] steps =
                Stream.concat(Stream.of(NEW_CART), Stream.of(calls)).toArray(ScriptStep[]::new);
        return write(mutant(mark, operator), difference(today, withMutant, steps)).name();
    }

    private static SuggestedTest write(Mutant mutant, Difference difference) {
        TestWriter writer = shop.writer();
        return writer.write(
                        writer.targets(mutant, List.of()).get(0),
                        new FoundScript(mutant, difference, null))
                .orElseThrow()
                .test();
    }

    /** The last on the line, of an operator whose id has this in it. */
    private static Mutant mutant(String mark, String operator) {
        return on(mark).filter(it -> it.operator().contains(operator))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private static Stream<Mutant> on(String mark) {
        List<String> lines = MarkedCart.SOURCE.lines().toList();
        return shop.mutants().stream()
                .filter(it -> lines.get(it.site().line() - 1).endsWith("// " + mark));
    }
}
