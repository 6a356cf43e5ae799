package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.DONE;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.REFUSED;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.TEXT;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.cart;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import java.io.IOException;
import java.nio.file.Path;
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

    private static MarkedCart marked;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        marked = new MarkedCart(folder);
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
    void aRefusalNamesTheTextThatIsTooLongAndDoesNotRepeatTheInput() {
        String fits = "fits(" + TEXT + ")Z";
        assertThat(name("label", "", REFUSED, is(true), call(fits, of("a".repeat(20)))))
                .contains("TooLongLabel");
        StepOutcome echoes =
                new StepOutcome.Threw(
                        Type.getType(NumberFormatException.class), "ex is not a number");
        assertThat(
                        name(
                                "escape",
                                "",
                                echoes,
                                is(""),
                                call("escape(" + TEXT + ")" + TEXT, of("ex"))))
                .isEqualTo("escapeThrowsWhenInputIsNotNumber");
    }

    @Test
    void aGuardIsReadOnItsOwnLine() {
        ScriptStep initial = call("initial(" + TEXT + ")" + TEXT, of("Tom"));

        assertThat(name("initial", "return", is("T-M"), is(""), initial))
                .isEqualTo("initialHandlesNameLengthOf3");
    }

    @Test
    void aNumberThatIsOnlyReadFromTheInputIsNotInTheName() {
        assertThat(name("count", "return", is(5), is(0), call("count(" + TEXT + ")I", of("5 "))))
                .isEqualTo("countHandlesTrailingWhitespace");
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
    void anEverydayValueIsSaidOnlyWhereNothingElseIs() {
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
        assertThat(name("tax", "arithmetic", is(20), is(0), call("tax(I)I", of(100))))
                .isEqualTo("taxReturns20ForNet100");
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
                marked.on("wrapped")
                        .filter(
                                it ->
                                        it.site().instruction() instanceof MethodInsnNode call
                                                && call.name.equals("setKind"))
                        .findFirst()
                        .orElseThrow();

        assertThat(
                        marked.write(removed, difference(is(2), is(0), parse, call("getKind()I")))
                                .code())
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
                .isEqualTo("taxReturns2ForNegativeNetWithPattern");
        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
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
                marked.on("case")
                        .filter(
                                it ->
                                        it.site().instruction() instanceof MethodInsnNode call
                                                && call.name.equals("toLowerCase"))
                        .findFirst()
                        .orElseThrow();

        assertThat(
                        marked.write(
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

        assertThat(marked.write(marked.mutant("heavier", "negate"), twins).name())
                .isEqualTo("heavierReturnsTrueForLowerGrams");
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
                .isEqualTo("itemsReturnsUnmodifiableList");
    }

    @Test
    void saysMoreThanAClassThatNamesTestsAfterMethodsAndFollowsItsBytes(@TempDir Path folder)
            throws Exception {
        Shop terse =
                new Shop(folder, MarkedCart.SOURCE)
                        .withTests(
                                Map.of(
                                        "shop.CartTest",
                                        "package shop; class CartTest { @org.junit.jupiter.api.Test void testAdd() { \"a\".getBytes(); } }"));
        TestWriter writer = terse.writer();
        Mutant mutant = marked.mutant("tax", "");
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

        assertThat(drafts.get(0).test().name()).isEqualTo("testTaxReturns2ForNet10");
        assertThat(drafts.get(1).test().code()).contains("pack(new byte[] {'%'})");
        terse.run(drafts);
    }

    private static String name(
            String mark,
            String operator,
            StepOutcome today,
            StepOutcome withMutant,
            ScriptStep... calls) {
        ScriptStep[] steps =
                Stream.concat(Stream.of(NEW_CART), Stream.of(calls)).toArray(ScriptStep[]::new);
        return marked.write(marked.mutant(mark, operator), difference(today, withMutant, steps))
                .name();
    }
}
