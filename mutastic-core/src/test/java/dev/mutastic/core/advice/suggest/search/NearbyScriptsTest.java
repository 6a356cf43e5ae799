package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.advice.suggest.search.Workshop.script;
import static dev.mutastic.core.advice.suggest.search.Workshop.spell;
import static dev.mutastic.core.testing.ScriptValues.list;
import static dev.mutastic.core.testing.ScriptValues.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** The chosen changes to a script, and which of two findings is the plainer. */
class NearbyScriptsTest {
    private final Workshop shop = new Workshop();
    private final Script recorded = script(shop.call("<init>", 5), shop.call("fits", 20));
    private final SearchMaterial material = shop.material("field", recorded);

    @Test
    void movesANumberToEachEdgeLastStepFirst() {
        assertThat(atEdges(recorded))
                .hasSize(16)
                .startsWith(
                        "<init>(5) #0.fits(7)",
                        "<init>(5) #0.fits(6)",
                        "<init>(5) #0.fits(8)",
                        "<init>(5) #0.fits(5)",
                        "<init>(5) #0.fits(4)")
                .endsWith("<init>(21) #0.fits(20)");
    }

    @Test
    void movesATextAndAListToTheSizesAtTheEdge() {
        assertThat(atEdges(script(shop.call("setNote", "1a2b3"))))
                .map(each -> each.split("'", -1)[1])
                .containsExactly(
                        "",
                        " 1a2b3 ",
                        "1A2B3",
                        "1a2b333",
                        "1a2b33",
                        "1a2b3333",
                        "1a7b3",
                        "1a6b3",
                        "1a8b3",
                        "1a2b7",
                        "1a2b6",
                        "1a2b8");
        Value none = Value.NULL;
        assertThat(
                        atEdges(
                                script(
                                        shop.call(
                                                "tag",
                                                list(none, new ResultOf(0)),
                                                map(none, none),
                                                list(),
                                                none))))
                .containsExactly(
                        "#0.tag([null,#0,null,#0,null,#0,null],[null,null],[],null)",
                        "#0.tag([null,#0,null,#0,null,#0],[null,null],[],null)",
                        "#0.tag([null,#0,null,#0,null,#0,null,#0],[null,null],[],null)");
    }

    @Test
    void passesFractionsWhereAnyNumberWillDo() {
        assertThat(atEdges(script(shop.call("mean", 1, 1))))
                .startsWith("mean(1.25,1.5)", "mean(1.5,1.25)");
    }

    @Test
    void simplifiesByAStepAnElementOrAValue() {
        assertThat(
                        simpler(
                                script(
                                        shop.call("<init>", 5),
                                        shop.call("setLimit", 9),
                                        shop.call("note"))))
                .contains(
                        "<init>(5) #0.note()",
                        "<init>(5) #0.setLimit(9)",
                        "<init>(7) #0.setLimit(9) #0.note()",
                        "<init>(5) #0.setLimit(100) #0.note()");
        assertThat(simpler(script(shop.call("setNote", "wxyz"))))
                .filteredOn(each -> each.contains("'"))
                .map(each -> each.split("'", -1)[1])
                .containsOnly("wxyz", "a", "b", "abc", "yz", "wx", "xyz", "wyz", "wxz", "wxy");
        assertThat(simpler(script(shop.call("tag", list(true, 'c'), map("k", 3, "l", 4)))))
                .contains(
                        "#0.tag([c],['k',3,'l',4])",
                        "#0.tag([true],['k',3,'l',4])",
                        "#0.tag([true,c],['l',4])",
                        "#0.tag([true,c],['k',3])",
                        "#0.tag([false,c],['k',3,'l',4])",
                        "#0.tag([true,a],['k',3,'l',4])")
                .doesNotContain("#0.tag([true,c],['k',4])");
    }

    @Test
    void droppingAStepBridgesAChainAndDropsWhatNeededIt() {
        ScriptStep onCopy =
                new ScriptStep(
                        Workshop.ORDER, "note", "()Ljava/lang/String;", new ResultOf(1), List.of());
        Script chain = script(shop.call("<init>", 5), shop.call("copy"), onCopy);

        assertThat(spell(Scripts.without(chain, 1))).isEqualTo("<init>(5) #0.note()");
        assertThat(Scripts.without(chain, 0).steps()).isEmpty();
        assertThat(
                        spell(
                                Scripts.withHead(
                                        chain,
                                        1,
                                        List.of(shop.call("<init>", 5), shop.call("price")))))
                .isEqualTo("<init>(5) #0.price() #0.copy() #2.note()");
    }

    @Test
    void aPlainerValueIsLessOdd() {
        assertThat(
                        Stream.of(
                                        7,
                                        3,
                                        300,
                                        -30,
                                        "abcdef",
                                        "abcde\u00e9",
                                        list(1, 2, 3),
                                        "a".repeat(200),
                                        Value.NULL,
                                        "a".repeat(900))
                                .map(value -> odd(script(shop.call("fits", value)))))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aScriptLikeTheTestsOwnIsLessOdd() {
        assertThat(
                        Stream.of(
                                        recorded,
                                        script(shop.call("<init>", 5), shop.call("fits", 21)),
                                        script(shop.call("<init>", 4), shop.call("fits", 21)),
                                        script(
                                                shop.call("<init>", 4),
                                                shop.call("note"),
                                                shop.call("fits", 21)),
                                        script(shop.call("<init>", 4), shop.call("owes", 21)))
                                .map(this::odd))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aValueBeatsAnExceptionAndAnAccidentIsPoor() {
        Oddness oddness = oddness();
        StepOutcome value = new StepOutcome.Returned(new Literal(1));
        Function<StepOutcome, Difference> today = seen -> new Difference(recorded, seen, value);

        assertThat(
                        Stream.of(
                                        value,
                                        threw(IllegalStateException.class),
                                        new StepOutcome.Completed())
                                .map(today)
                                .map(oddness::of))
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(odd -> odd < Oddness.POOR);
        assertThat(oddness.of(today.apply(threw(NullPointerException.class))))
                .isGreaterThan(Oddness.POOR);
        assertThat(oddness.of(new Difference(recorded, value, new StepOutcome.Hung())))
                .isGreaterThan(Oddness.POOR);
        assertThat(oddness.rulesOut(today.apply(threw(StackOverflowError.class)))).isTrue();
        assertThat(oddness.rulesOut(today.apply(threw(IllegalStateException.class)))).isFalse();
    }

    @Test
    void aFindingIsPoorIfOnlyAnIdentityOrTheSignOfAZeroDiffers() {
        StepOutcome itself = new StepOutcome.Returned(new Value.ResultOf(0));
        assertThat(
                        Stream.of(
                                        new Difference(
                                                recorded, new StepOutcome.Completed(), itself),
                                        new Difference(
                                                recorded,
                                                new StepOutcome.Returned(new Literal(-0.0)),
                                                new StepOutcome.Returned(new Literal(0.0))))
                                .map(oddness()::of))
                .allMatch(odd -> odd > Oddness.POOR);
    }

    @Test
    void aNumberKeepsItsType() {
        assertThat(
                        "ZCBSIJFD"
                                .chars()
                                .mapToObj(
                                        type ->
                                                Numbers.as(
                                                                Type.getType(
                                                                        Character.toString(type)),
                                                                97)
                                                        .value()))
                .containsExactly(true, 'a', (byte) 97, (short) 97, 97, 97L, 97f, 97d);
        assertThat(Numbers.around(2.0))
                .containsExactly(2.0, 1.0, 3.0, Math.nextDown(2.0), Math.nextUp(2.0));
        assertThat(Numbers.around(2f))
                .containsExactly(2f, 1f, 3f, Math.nextDown(2f), Math.nextUp(2f));
        assertThat(Numbers.usedIn(List.of(shop.call("tag", 9, "abcd", list(true, false)))))
                .containsExactly(9, 4, 2);
    }

    private static StepOutcome threw(Class<?> type) {
        return new StepOutcome.Threw(Type.getType(type));
    }

    private Oddness oddness() {
        return new Oddness(material, shop.member("Order", "fits").method());
    }

    private int odd(Script script) {
        return oddness().of(script);
    }

    private List<String> atEdges(Script script) {
        return NearbyScripts.atEdges(script, material.nearby()).stream()
                .map(Workshop::spell)
                .toList();
    }

    private List<String> simpler(Script script) {
        return NearbyScripts.simpler(script, material.nearby()).stream()
                .map(Workshop::spell)
                .toList();
    }
}
