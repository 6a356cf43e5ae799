package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.advice.suggest.search.Workshop.script;
import static dev.mutastic.core.advice.suggest.search.Workshop.spell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** The seeded, random part of the search: what it can come up with, and what it never does. */
class ScriptChangesTest {
    private static final int DRAWS = 3000;

    private final Workshop shop = new Workshop();
    private final Script recorded =
            script(shop.call("<init>", 55), shop.call("setNote", "ab-12"), shop.call("fits", 20));
    private final SearchMaterial material = shop.material("field", recorded);

    @Test
    void everyCandidateUsesOnlyEarlierResultsOfTheRightType() {
        ScriptChanges moves = new ScriptChanges(material);
        for (int draw = 0; draw < DRAWS; draw++) {
            List<ScriptStep> steps =
                    (draw % 4 == 0 ? moves.fresh() : moves.change(recorded)).steps();
            for (int i = 0; i < steps.size(); i++) {
                ScriptStep step = steps.get(i);
                assertThat(step.arguments()).hasSize(Type.getArgumentCount(step.descriptor()));
                if (step.receiver() instanceof ResultOf of) {
                    assertThat(
                                    shop.types.fits(
                                            steps.subList(0, i).get(of.step()).result(),
                                            step.owner()))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void changesAScriptInEveryWay() {
        ScriptChanges moves = new ScriptChanges(material);

        assertThat(drawn(() -> spell(moves.change(recorded))))
                .contains(
                        "<init>(55) #0.fits(20)",
                        "<init>(55) #0.setNote('ab-12') #0.fits(20) #0.fits(20)",
                        "<init>(55) #0.setNote('ab-12') #0.fits(7)",
                        "<init>(54) #0.setNote('ab-12') #0.fits(20)",
                        "<init>(55) #0.setNote('ab-12') #0.price()",
                        "<init>(55) #0.setNote('ab-12') #0.fits(20) #0.note()",
                        "EMPTY.fits(20)")
                .anyMatch(
                        each ->
                                each.matches(
                                        "<init>\\(55\\) .*#0.setLimit\\(\\d+\\) .*#0.fits\\(20\\)"));
    }

    @Test
    void buildsAnObjectByEveryMeans() {
        assertThat(made(Workshop.ORDER))
                .contains(
                        "EMPTY",
                        "<init>(55) #0.setNote('ab-12') #0",
                        "<init>(7) #0",
                        "<init>() #0.build() #1")
                .anyMatch(each -> each.matches("of\\(\\d+,GOLD\\) #0"))
                .anyMatch(each -> each.matches("<init>\\(\\d+\\) #0.setLimit\\(\\d+\\) #0"))
                .noneMatch(each -> each.contains(".owes("));
        assertThat(made(Workshop.TIER)).containsOnly("BASIC", "GOLD");
        assertThat(made(Type.getType(Runnable.class))).containsOnly("null");
        assertThat(made(Type.getType(java.time.LocalDate.class)))
                .allMatch(each -> each.matches("of\\(202[01](,([1-9]|1[012])){2}\\) #0"));
    }

    @Test
    void fillsContainersByTheirTypeArguments() {
        assertThat(made(Type.getType(List.class), Workshop.TIER))
                .contains("[]", "[GOLD]", "[BASIC,GOLD,GOLD]")
                .allMatch(each -> each.matches("\\[(BASIC|GOLD|,)*]"));
        assertThat(made(Type.getType(Map.class), Workshop.TIER, Type.getType(Boolean.class)))
                .contains("[GOLD,true]", "[BASIC,false,GOLD,true]");
        assertThat(made(Type.getType(Set.class))).contains("['vip']");
        assertThat(made(Type.getType(boolean[][].class))).contains("[[true],[]]");
        assertThat(made(Type.getType(Class.class))).containsOnly("java.lang.String", "Tier");
        assertThat(made(Hierarchy.OBJECT)).contains("7", "'vip'", "Tier");
    }

    @Test
    void inventsNumbersNearTheCodesAndTheScriptsOwn() {
        assertThat(
                        drawn(
                                () ->
                                        material.literals()
                                                .primitive(Type.INT_TYPE, recorded.steps())
                                                .value()))
                .contains(899, 900, 901, 54, 55, 56, -2, 1000, 30);
        assertThat(drawn(() -> material.literals().primitive(Type.DOUBLE_TYPE, List.of()).value()))
                .contains(0.125, Double.NaN, 900.0);
        assertThat(drawn(() -> material.literals().primitive(Type.CHAR_TYPE, List.of()).value()))
                .contains('\u00e9', '~', (char) 900)
                .doesNotContain((char) 1);
    }

    @Test
    void variesATextInEveryWay() {
        assertThat(drawn(() -> material.literals().vary(new Literal("ab-12"), List.of()).value()))
                .contains(
                        "vipab-12",
                        "ab-12vip",
                        "ab-vip12",
                        "a-12",
                        "ab-",
                        "-12",
                        "abb-12",
                        " ab-12",
                        "ab-12 ",
                        "AB-12",
                        "ab-12ab-12",
                        "ab-100",
                        "ab-15",
                        "vip-12",
                        "vipab-12vip",
                        "one two three")
                .anyMatch(text -> ((String) text).length() > 800);
        assertThat(material.literals().vary(new Literal(true), List.of()).value()).isEqualTo(false);
    }

    @Test
    void resizingKeepsTheFormOfAText() {
        assertThat(InventedLiterals.resize("a@bc.d", 9, 2, 4)).isEqualTo("a@bcbcb.d");
        assertThat(InventedLiterals.resize("a@bc.d", 5, 2, 4)).isEqualTo("a@c.d");
        assertThat(InventedLiterals.resize("abc", 0, 2, 3)).isEmpty();
        assertThat(InventedLiterals.resize("", 2, 0, 0)).isEqualTo("aa");
        assertThat(InventedLiterals.resize("abc", -1, 0, 1)).isEqualTo("abc");
        assertThat(InventedLiterals.resize("abc", 1_000_000, 0, 1)).isEqualTo("abc");
        assertThat(InventedLiterals.flipCase("AB")).isEqualTo("ab");
    }

    @Test
    void asksTheJdksPlainQuestionsOfAResult() {
        ScriptStep list =
                new ScriptStep(Workshop.ORDER, "all", "()Ljava/util/List;", null, List.of());

        assertThat(new ScriptChanges(material).questioned(script(list)))
                .map(Workshop::spell)
                .containsExactly("all() #0.size()", "all() #0.clear()");
        assertThat(new ScriptChanges(material).questioned(recorded)).isEmpty();
    }

    /** Each as its steps, then the value. */
    private Set<String> made(Type type, Type... generics) {
        return drawn(
                () -> {
                    ScriptBuilder maker = new ScriptBuilder(material, List.of());
                    Value value = maker.value(type, List.of(generics));
                    return (spell(new Script(maker.steps(), null)) + " " + spell(value)).strip();
                });
    }

    private static <T> Set<T> drawn(Supplier<T> draw) {
        return Stream.generate(draw).limit(DRAWS).collect(Collectors.toSet());
    }
}
