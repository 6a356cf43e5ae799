package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.advice.suggest.search.Workshop.script;
import static dev.mutastic.core.advice.suggest.search.Workshop.spell;
import static dev.mutastic.core.testing.ScriptValues.list;
import static dev.mutastic.core.testing.ScriptValues.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

/** What the search learns from the code and from the tests before it tries anything. */
class SearchMaterialTest {
    private final Workshop shop = new Workshop();

    @Test
    void entersByTheNearestCallersFirst() {
        assertThat(names(shop.material("field").entries()))
                .startsWith("fits", "price", "twice", "quotes");
    }

    @Test
    void offersWhatATestCanSeeAndCall() {
        assertThat(names(shop.api.methodsOf(Workshop.ORDER)))
                .contains("fits", "of", "twice", "made")
                .doesNotContain("known", "<init>", "<clinit>", "hashCode");
        assertThat(shop.api.offers(shop.member("Item", "<init>"))).isFalse();
        assertThat(shop.api.offers(shop.member("Order$Secret", "run"))).isFalse();

        Api elsewhere = new Api(shop.types, shop.safety::mayAllow, "other/");
        assertThat(names(elsewhere.producersOf(Workshop.ORDER))).containsExactly("<init>", "of");
        assertThat(names(shop.api.producersOf(Workshop.ORDER)))
                .containsExactly("build", "<init>", "of");
    }

    @Test
    void knowsTheVisibleConstantsOfAType() {
        assertThat(shop.api.constantsOf(Workshop.ORDER))
                .map(Workshop::spell)
                .containsExactly("EMPTY");
        assertThat(shop.api.constantsOf(Workshop.TIER))
                .map(Workshop::spell)
                .containsExactly("BASIC", "GOLD");
        assertThat(shop.api.constantsOf(Type.getType(java.time.DayOfWeek.class))).hasSize(7);
    }

    @Test
    void readsWhatAConditionComparesWith() {
        NearbyConstants field = shop.material("field").nearby();

        assertThat(field.compared()).containsExactly(7);
        assertThat(field.comparedFields()).extracting(each -> each.name).containsExactly("limit");
        assertThat(shop.material("zero").nearby().edges()).containsExactly(0L, -1L, 1L);
        assertThat(shop.material("long").nearby().compared()).containsExactly(5_000_000L);
    }

    @Test
    void favoursNearAndModestConstants() {
        NearbyConstants nearby = shop.material("field").nearby();

        assertThat(nearby.numbers())
                .contains(11, 12, 13, 40, 900)
                .doesNotContain(1_000_000, 5_000_000L, 14);
        assertThat(Collections.frequency(nearby.numbers(), 7))
                .isGreaterThan(Collections.frequency(nearby.numbers(), 3) + 4);
        assertThat(shop.material("long").nearby().numbers()).contains(5_000_000L);
        assertThat(nearby.strings()).containsOnly("vip", "near");
        assertThat(nearby.classes()).containsOnly(Workshop.TIER);
        assertThat(nearby.sharesStateWith(shop.member("Order", "setLimit"))).isTrue();
        assertThat(nearby.sharesStateWith(shop.member("Order", "setNote"))).isFalse();
    }

    @Test
    void learnsHowTestsBuildObjectsAndWhatTheyPass() {
        Value gold = new Value.Constant(Workshop.TIER, "GOLD", Workshop.TIER);
        Script noted = script(shop.call("<init>", 5), shop.call("setNote", "rush"));
        ScriptStep tagged =
                shop.call("tag", list(new ResultOf(0)), map("a", 1), Value.NULL, Value.NULL);
        Corpus corpus =
                new Corpus(
                        shop.types,
                        List.of(
                                noted,
                                script(shop.call("of", 1L, gold)),
                                script(shop.call("<init>", 6), tagged)));

        assertThat(corpus.recipesFor(Type.getObjectType("Item")))
                .map(recipe -> spell(new Script(recipe.steps(), null)))
                .containsExactly("<init>(5)", "<init>(6)");
        assertThat(corpus.recipesFor(Workshop.TIER))
                .containsExactly(new Corpus.Recipe(List.of(), gold));
        assertThat(corpus.usesOf(Workshop.ORDER)).hasSize(2).startsWith(noted);
        assertThat(corpus.usesOf(Workshop.TIER)).isEmpty();
        assertThat(corpus.argumentsOf(noted.steps().get(0), 0))
                .map(Workshop::spell)
                .containsExactly("5", "6");
        assertThat(corpus.argumentsOf(tagged, 0)).isEmpty();
        assertThat(corpus.argumentsOf(tagged, 1)).containsExactly(map("a", 1));
        assertThat(corpus.stringsFor(Workshop.ORDER)).containsExactly("rush", "a");
    }

    @Test
    void readsTheTypeArgumentsOfParameters() {
        assertThat(shop.member("Order", "tag").typeArguments())
                .containsExactly(
                        List.of(Workshop.TIER),
                        List.of(Hierarchy.STRING, Type.getType(Integer.class)),
                        List.of(),
                        List.of());
        assertThat(shop.member("Order", "of").typeArguments())
                .containsExactly(List.of(), List.of());
    }

    @Test
    void readsDependenciesFromFoldersAndJars(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("shop.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("Order.class"));
            Files.copy(shop.snippet.folder().resolve("Order.class"), out);
        }

        for (Path dependency : List.of(jar, shop.snippet.folder())) {
            Hierarchy types =
                    new Hierarchy(List.of(), List.of(folder.resolve("gone.jar"), dependency));
            assertThat(types.find("Order").methods)
                    .allMatch(method -> method.instructions.size() > 0);
            assertThat(types.find("Missing")).isNull();
        }
    }

    @Test
    void aCallMayComeThroughAParentOrAChild() {
        CallGraph calls = new CallGraph(shop.types);

        assertThat(calls.leadingTo(shop.member("Order", "price")))
                .containsEntry(shop.member("Item", "twice"), 1);
        assertThat(calls.leadingTo(shop.member("Item", "made")))
                .containsEntry(shop.member("Builder", "count"), 1);
        assertThat(calls.leadingTo(shop.member("Order", "owes"))).hasSize(1);
        assertThat(shop.types.subtypes("Priced"))
                .extracting(type -> type.name)
                .containsExactlyInAnyOrder("Priced", "Item", "Order");
    }

    private static List<String> names(List<Member> members) {
        return members.stream().map(each -> each.method().name).toList();
    }
}
