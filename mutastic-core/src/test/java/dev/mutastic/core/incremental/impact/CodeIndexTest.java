package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.incremental.impact.ProjectPart.Body;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.ProjectPart.Wildcard;
import dev.mutastic.core.testing.Snippet;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CodeIndexTest {
    private static final String SHOP =
            """
            import java.util.*;
            import java.util.function.*;
            class Shop {
                static int sold;
                static final List<String> LOG = new ArrayList<>();
                static final int[] COUNTS = new int[1];
                int total(int price) { return price + 1; }
                IntSupplier later() { return () -> 2; }
                void sell() { Till.ring(); }
                void log() { LOG.add("sold"); }
                int logged() { return LOG.size(); }
                void count() { COUNTS[0] = 1; }
                static final ThreadLocal<String> CLERK = new ThreadLocal<>();
                static final StringBuilder NOTE = new StringBuilder();
                static final java.util.regex.Pattern CODE = null;
                void note() { CLERK.set(CODE.pattern()); NOTE.append(System.err); }
                void localise() { Locale.setDefault(Locale.UK); }
                Object walk() { return getClass().getMethods()[0].getReturnType(); }
                Object name() { return getClass().getMethods()[0].getName(); }
                Object load() throws Exception { return Class.forName("plug.In"); }
                Object fork() throws Exception { return Runtime.getRuntime().exec("ls"); }
            }
            class Till { static void ring() { Shop.sold = 3; } }
            interface Tax {}
            class Vat implements Tax { Till till; }
            class Bill { Object tax(Tax tax) { return tax; } }
            """;

    private static CodeIndex shop;

    @BeforeAll
    static void compile() {
        shop = index(SHOP);
    }

    @Test
    void linesAndLocalNamesAreNoChange() {
        assertThat(changesIn("\n\n" + SHOP.replace("price", "cost"))).isEmpty();
    }

    @Test
    void aLambdaIsPartOfTheMethodThatHoldsIt() {
        Body later = new Body("Shop", "later()Ljava/util/function/IntSupplier;");

        assertThat(changesIn(SHOP.replace("-> 2", "-> 4")))
                .containsExactly(Wildcard.ALL_CODE, later);
        assertThat(shop.bodyOf("Shop", "lambda$later$0()I")).contains(later);
        assertThat(shop.bodyOf("Shop", "total(I)I")).contains(new Body("Shop", "total(I)I"));
    }

    @Test
    void addedAndRemovedPartsAreChanges() {
        assertThat(changesIn(SHOP.replace("class Bill", "class Receipt")))
                .contains(new Declarations("Bill"), new Declarations("Receipt"))
                .doesNotContain(new Declarations("Shop"));
    }

    @Test
    void codeThatFollowsSignaturesDependsOnAllDeclarations() {
        assertThat(shop.usedBy(new Body("Shop", "walk()Ljava/lang/Object;")))
                .contains(Wildcard.ALL_DECLARATIONS);
        assertThat(shop.usedBy(new Body("Shop", "name()Ljava/lang/Object;")))
                .doesNotContain(Wildcard.ALL_DECLARATIONS);
    }

    @Test
    void onlyUpdatesCountAsWritesToAContainer() {
        assertThat(method("count()V").writes()).containsExactly("Shop.COUNTS");
        assertThat(method("localise()V").changesSettings()).isTrue();
        assertThat(method("note()V").writes()).containsExactlyInAnyOrder("Shop.CLERK", "Shop.NOTE");
        assertThat(method("logged()I").writes()).isEmpty();
        assertThat(method("<clinit>()V").writes()).isEmpty();
    }

    @Test
    void aNameInAStringCountsAndAProcessMayUseAnyClass() {
        assertThat(method("load()Ljava/lang/Object;").classes())
                .containsExactly(new Declarations("plug.In"));
        assertThat(method("fork()Ljava/lang/Object;").classes()).containsExactly(Wildcard.ALL_CODE);
    }

    @Test
    void aChangeReachesItsUsersAndThoseOfTheirSupertypes() {
        assertThat(Dependents.all(shop).of(List.of("Till"), List.of()))
                .containsOnlyKeys("Till", "Shop", "Vat", "Tax", "Bill");
        assertThat(Dependents.all(shop).of(List.of("Bill"), List.of())).containsOnlyKeys("Bill");
        assertThat(Dependents.besideCoverage(shop).of(List.of("Till"), List.of()))
                .as("coverage tells of bodies and parameters")
                .containsOnlyKeys("Till", "Vat");
    }

    private static MethodCode method(String signature) {
        return shop.method(new Body("Shop", signature)).orElseThrow();
    }

    private static List<ProjectPart> changesIn(String edited) {
        return new ChangedParts(
                        shop.hashes(),
                        new Parts(index(edited), new Inputs(Path.of(""), List.of(), List.of())))
                .inCode();
    }

    private static CodeIndex index(String source) {
        Path classes = Snippet.compile(source).folder();
        return CodeIndex.of(
                List.of(classes), List.of(classes.resolveSibling("no-tests")), List.of());
    }
}
