package dev.mutastic.core.advice.suggest.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.testing.Snippet;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class SearchTest {
    private static final List<String> SOURCE =
            """
            public class Shop {
                public static final int UNRELATED = 5000, HEAVY = 5000;
                public enum Tier { BASIC, SILVER, GOLD }
                public record Parcel(Tier tier, double kilos) {}
                private final int freeFrom;
                private boolean open;
                public Shop(int freeFrom) { this.freeFrom = freeFrom; }
                public int fee(int subtotal, int grams) {
                    if (subtotal >= freeFrom) return 0; // field
                    return grams > HEAVY ? 9 : 4; // constant
                }
                public static boolean fits(String code) { return isShort(code); }
                private static boolean isShort(String code) { return code.length() <= 37; } // length
                public static boolean light(Parcel p) {
                    return p.tier() == Tier.GOLD && p.kilos() < 2.5; // record
                }
                public static boolean many(java.util.List<Integer> all) { return all.size() > 6; } // list
                public static boolean masks(String net) {
                    return net.startsWith("net/") && Integer.parseInt(net.substring(4)) <= 128; // text
                }
                public void open() { open = true; }
                public boolean serves(int age) { return open && age >= 18; } // state
                public static int max(int a, int b) { return a > b ? a : b; } // equivalent
                public static boolean purge(int n) { return n > 3 && delete(); } // unsafe
                private static boolean delete() { return new java.io.File("target/none").delete(); }
            }
            """
                    .lines()
                    .toList();
    private final Snippet snippet = Snippet.compile(String.join("\n", SOURCE));
    private static final Type SHOP = Type.getObjectType("Shop");
    private static final Script RECORDED = fee(50, 20, 100);

    private final BenchLab lab = new BenchLab(snippet);

    private static Script fee(int freeFrom, int subtotal, int grams) {
        List<Value> arguments = List.of(new Literal(subtotal), new Literal(grams));
        return new Script(
                List.of(
                        new ScriptStep(
                                SHOP, "<init>", "(I)V", null, List.of(new Literal(freeFrom))),
                        new ScriptStep(SHOP, "fee", "(II)I", new ResultOf(0), arguments)),
                "ShopTest#small");
    }

    private static String lineOf(Site site) {
        return SOURCE.get(site.line() - 1);
    }

    private Optional<FoundScript> find(
            String mark, Predicate<Script> writable, Script... recorded) {
        Mutant mutant =
                snippet.mutants("mutastic/boundary").stream()
                        .filter(each -> lineOf(each.site()).endsWith("// " + mark))
                        .findFirst()
                        .orElseThrow();
        Hierarchy types = new Hierarchy(snippet.classes(), List.of());
        return new Search(
                        (each, scripts, noted) -> lab.compare(each, scripts),
                        new ModuleCode(types, SearchTest::lineOf),
                        List.of(recorded))
                .find(mutant, List.of(recorded), writable, SearchEffort.of(Duration.ofSeconds(8)))
                .found();
    }

    private List<ScriptStep> stepsFor(String mark) {
        return find(mark, script -> true).orElseThrow().difference().script().steps();
    }

    @Test
    void movesAnArgumentToTheFieldThatTheTestSet() {
        FoundScript finding = find("field", script -> true, RECORDED).orElseThrow();

        assertThat(finding.difference().script()).isEqualTo(fee(50, 50, 100));
        assertThat(finding.edge()).isEqualTo(new FoundScript.Edge("Shop", "freeFrom", false, 50));
    }

    @Test
    void namesTheConstantThatTheSourceUses() {
        FoundScript finding = find("constant", script -> true, RECORDED).orElseThrow();

        assertThat(finding.difference().script()).isEqualTo(fee(50, 20, 5000));
        assertThat(finding.edge()).isEqualTo(new FoundScript.Edge("Shop", "HEAVY", true, 5000));
    }

    @Test
    void reachesAPrivateMethodThroughItsCaller() {
        List<ScriptStep> steps = stepsFor("length");

        assertThat(steps).extracting(ScriptStep::name).containsExactly("fits");
        assertThat(Scripts.literals(steps, String.class).get(0)).hasSize(37);
    }

    @Test
    void movesANumberInsideATextToTheEdge() {
        ScriptStep recorded =
                new ScriptStep(
                        SHOP,
                        "masks",
                        "(Ljava/lang/String;)Z",
                        null,
                        List.of(new Literal("net/7")));
        FoundScript finding =
                find("text", script -> true, new Script(List.of(recorded), null)).orElseThrow();

        assertThat(Scripts.literals(finding.difference().script().steps(), String.class))
                .containsExactly("net/128");
    }

    @Test
    void buildsRecordsEnumsAndCollections() {
        assertThat(Scripts.literals(stepsFor("record"), Double.class)).containsExactly(2.5);
        assertThat(Scripts.literals(stepsFor("list"), Integer.class)).hasSize(6);
    }

    @Test
    void preparesState() {
        assertThat(stepsFor("state"))
                .extracting(ScriptStep::name)
                .containsExactly("<init>", "open", "serves");
    }

    @Test
    void givesTheSameFindingEachTime() {
        assertThat(stepsFor("state")).isEqualTo(stepsFor("state"));
    }

    @Test
    void givesUpOnAnEquivalentMutantWithoutCallingUnsafeCode() {
        assertThat(find("equivalent", script -> true)).isEmpty();
        assertThat(find("unsafe", script -> true)).isEmpty();
        assertThat(lab.ran)
                .flatExtracting(Script::steps)
                .extracting(ScriptStep::name)
                .contains("max")
                .doesNotContain("purge");
    }

    @Test
    void offersOnlyWhatCanBeWritten() {
        assertThat(find("field", script -> false, RECORDED)).isEmpty();
    }

    @Test
    void namesAConstantOfAnyKind() {
        assertThat(EdgeNames.isAt(new Literal("vip"), "vip")).isTrue();
        assertThat(EdgeNames.isAt(new Literal('a'), 97L)).isTrue();
        assertThat(EdgeNames.isAt(new Literal(2.5), 2)).isFalse();
        assertThat(EdgeNames.isAt(new Literal(Long.MAX_VALUE - 1), Long.MAX_VALUE)).isFalse();
    }
}
