package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;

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
        CodeChanges changes = changesIn("\n\n" + SHOP.replace("price", "cost"));

        assertThat(changes.methods()).isEmpty();
        assertThat(changes.classes()).isEmpty();
    }

    @Test
    void aLambdaIsPartOfTheMethodThatHoldsIt() {
        CodeChanges changes = changesIn(SHOP.replace("-> 2", "-> 4"));
        String later = "Shop#later()Ljava/util/function/IntSupplier;";

        assertThat(changes.methods()).containsExactly(later);
        assertThat(changes.classes()).isEmpty();
        assertThat(shop.keysOf("Shop", "lambda$later$0", "()I")).containsExactly(later);
        assertThat(shop.keysOf("Shop", "total", "(I)I")).containsExactly("Shop#total(I)I");
    }

    @Test
    void anEditMayWriteWhatTheMethodsThatItCallsWrite() {
        CodeChanges changes = changesIn(SHOP.replace("Till.ring();", "Till.ring(); log();"));

        assertThat(changes.written()).containsExactlyInAnyOrder("Shop.sold", "Shop.LOG");
        assertThat(changes.touched()).containsExactly("Shop");
    }

    @Test
    void onlyUpdatesCountAsWritesToAContainer() {
        assertThat(method("count()V").writes()).containsExactly("Shop.COUNTS");
        assertThat(method("localise()V").writes()).contains(MethodCode.SETTINGS);
        assertThat(method("note()V").writes()).containsExactlyInAnyOrder("Shop.CLERK", "Shop.NOTE");
        assertThat(method("logged()I").writes()).isEmpty();
        assertThat(method("<clinit>()V").writes()).isEmpty();
    }

    @Test
    void aNameInAStringCountsAndAProcessMayUseAnyClass() {
        assertThat(method("load()Ljava/lang/Object;").classes()).containsExactly("plug.In");
        assertThat(method("fork()Ljava/lang/Object;").classes()).containsExactly(Mentions.ANY);
    }

    @Test
    void aChangeReachesItsUsersAndThoseOfTheirSupertypes() {
        assertThat(Dependents.all(shop).of(List.of("Till")))
                .containsOnlyKeys("Till", "Shop", "Vat", "Tax", "Bill");
        assertThat(Dependents.all(shop).of(List.of("Bill"))).containsOnlyKeys("Bill");
        assertThat(Dependents.unprobed(shop).of(List.of("Till")))
                .as("coverage tells of bodies and parameters")
                .containsOnlyKeys("Till", "Vat");
    }

    private static MethodCode method(String signature) {
        return shop.method("Shop#" + signature).orElseThrow();
    }

    private static CodeChanges changesIn(String edited) {
        return index(edited).changedSince(shop.hashes());
    }

    private static CodeIndex index(String source) {
        Path classes = Snippet.compile(source).folder();
        return CodeIndex.of(classes, classes.resolveSibling("no-tests"), List.of());
    }
}
