package dev.mutastic.core.advice.suggest.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.advice.suggest.search.ModuleCode;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

class LabTest {
    private static final Type CART = Type.getObjectType("shop/Cart");
    private static final String MAIN =
            """
            package shop;
            public class Cart {
                private static final int[] LIMITS = {limit(5)};
                private static int visits;
                private int total;
                public Cart add(int price) { total = total + price; return this; }
                public int getTotal() { return total; }
                public Cart topUp(int least) { return least > 0 ? new Cart().add(total + 9) : this; }
                public boolean free(java.math.BigDecimal from) { return total >= from.intValue(); }
                public static int discount(int sum) { return sum >= 100 ? 10 : 0; }
                private static int limit(int base) { return base * 2; }
                public static int first(int unused) { return LIMITS[0]; }
                public static int visit(int times) { visits = visits + times; return visits; }
                public static int drain(int left) { while (left > 0) { left = left / 2; } return left; }
                public static long stamp(int later) { return System.currentTimeMillis() / 86_400_000 + later; }
                public static int identity(int more) { return new Object().hashCode() + more; }
                public static int named(int size) throws Exception { return Class.forName("shop.Cart").getName().length() + size; }
                public static int refuse(int n) { throw new IllegalStateException("over by " + (n - 1)); }
                public static int quit(int status) { System.exit(status + 1); return 0; }
                public static int save(String file, int size) {
                    try { new java.io.FileOutputStream(file).close(); } catch (Throwable ignored) { }
                    return size + 1;
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import org.junit.jupiter.api.*;
            class CartTest {
                Cart cart;
                @BeforeEach void fill() { cart = new Cart(); cart.add(30); }
                @Test void ships() {
                    new Cart().add(7);
                    cart.getTotal();
                    Runnable inLambda = () -> cart.free(new java.math.BigDecimal("30"));
                    inLambda.run();
                }
                @Test void other() { Cart.discount(5); }
                @Test void small() { Assertions.assertEquals(0, Cart.discount(40)); }
                @Test void delegates() { ask(100); }
                private static void ask(int sum) { Cart.discount(sum); }
                @Test void saves() { Cart.save("kept.txt", 1); }
            }
            """;

    @TempDir static Path project;
    private static Lab lab;
    private static List<Mutant> mutants;

    @BeforeAll
    static void open() throws IOException {
        SnippetProject shop = SnippetProject.in(project, "Cart", MAIN, TESTS);
        lab =
                Lab.open(
                        shop.layout(),
                        List.of(shop.setup()),
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE));
        List<CompiledClass> main = CompiledClasses.read(shop.layout().classes());
        mutants =
                MutantFinder.find(
                        main,
                        MutantSelection.of(
                                Operators.select(
                                        List.of("mutastic/boundary", "mutastic/arithmetic"))));
        lab.load(
                new LabClasses(
                        shop.layout(),
                        List.of(shop.setup()),
                        main,
                        mutants,
                        new ModuleCode(main, shop.layout(), List.of(shop.setup()))));
    }

    @AfterAll
    static void close() {
        lab.close();
    }

    @Test
    void onlyTheEdgeTellsABoundaryApart() {
        List<ScriptResult> compared =
                lab.compare(
                        in("discount"),
                        List.of(
                                calling("discount", 99),
                                calling("discount", 100),
                                calling("first", 0)));

        assertThat(compared).extracting(ScriptResult::reached).containsExactly(true, true, false);
        assertThat(compared.get(0).difference()).isEmpty();
        assertThat(compared.get(1).difference())
                .contains(new Difference(calling("discount", 100), gave(10), gave(0)));
    }

    @Test
    void stateIsReadBackThroughGetters() {
        Script script =
                script(
                        new ScriptStep(CART, "<init>", "()V", null, List.of()),
                        new ScriptStep(
                                CART,
                                "add",
                                "(I)Lshop/Cart;",
                                new Value.ResultOf(0),
                                List.of(new Value.Literal(3))));

        Difference difference = compare("add", script).difference().orElseThrow();

        assertThat(difference.script().last().name()).isEqualTo("getTotal");
        assertThat(List.of(difference.today(), difference.withMutant()))
                .containsExactly(gave(3), gave(-3));
    }

    @Test
    void whatTwoObjectsHoldIsReadRatherThanThatTheyAreTwo() {
        Script script =
                script(
                        new ScriptStep(CART, "<init>", "()V", null, List.of()),
                        new ScriptStep(
                                CART,
                                "topUp",
                                "(I)Lshop/Cart;",
                                new Value.ResultOf(0),
                                List.of(new Value.Literal(0))));

        Difference difference = compare("topUp", script).difference().orElseThrow();

        assertThat(List.of(difference.today(), difference.withMutant()))
                .containsExactly(gave(0), gave(9));
    }

    @Test
    void aMutantOfAnInitialiserShowsInEveryScript() {
        assertThat(lab.compare(in("limit"), List.of(calling("first", 0), calling("first", 1))))
                .extracting(each -> each.difference().orElseThrow().today())
                .containsExactly(gave(10), gave(10));
    }

    @Test
    void staticStateIsNamedAndDoesNotReachTheNextScript() {
        ScriptResult second =
                lab.compare(in("visit"), List.of(calling("visit", 2), calling("visit", 3))).get(1);

        assertThat(second.leavesState()).isTrue();
        assertThat(second.difference().orElseThrow().today()).isEqualTo(gave(3));
    }

    @Test
    void anEndlessLoopHangs() {
        assertThat(compare("drain", calling("drain", 4)).difference().orElseThrow().withMutant())
                .isEqualTo(new StepOutcome.Hung());
    }

    @Test
    void clocksAndIdentityHashesMakeNoDifference() {
        Script stamp =
                script(new ScriptStep(CART, "stamp", "(I)J", null, List.of(new Value.Literal(1))));

        assertThat(List.of(compare("stamp", stamp), compare("identity", calling("identity", 1))))
                .allMatch(each -> each.reached() && each.difference().isEmpty());
    }

    @Test
    void filesAndExitAreRefusedEvenIfTheCodeCatchesEverything() {
        Path file = project.resolve("saved.txt");
        Script save =
                script(
                        new ScriptStep(
                                CART,
                                "save",
                                "(Ljava/lang/String;I)I",
                                null,
                                List.of(new Value.Literal(file.toString()), new Value.Literal(1))));

        assertThat(
                        lab.compare(
                                in("save"),
                                List.of(
                                        save,
                                        calling("quit", 0),
                                        calling("absent", 0),
                                        calling("discount", 1))))
                .extracting(ScriptResult::discarded)
                .containsExactly(true, true, true, false);
        assertThat(file).doesNotExist();
    }

    @Test
    void aRecordedCallComesWithWhatBuiltItsObjectsAndNoMore() {
        Recording recording = lab.record(List.of("shop.CartTest#ships", "shop.Absent#test"));
        Script script = recording.reaching(in("free")).get(0);

        assertThat(script.origin()).isEqualTo("shop.CartTest#ships");
        assertThat(script.steps())
                .extracting(ScriptStep::name)
                .containsExactly("<init>", "add", "<init>", "free");
        assertThat(compare("free", script).difference().orElseThrow().today())
                .isEqualTo(gave(true));
        assertThat(recording.inputs(in("add"))).isEqualTo(Map.of("price", List.of(7L, 30L)));
        assertThat(recording.scripts()).noneMatch(each -> each.last().name().equals("discount"));
    }

    @Test
    void aScriptEndsBeforeACallThatIsNotKnownToStayInside() {
        assertThat(compare("named", calling("named", 1)).discarded()).isTrue();
    }

    @Test
    void aMessageThatTheProjectWroteTellsExceptionsApart() {
        assertThat(compare("refuse", calling("refuse", 5)).difference().orElseThrow().today())
                .isEqualTo(
                        new StepOutcome.Threw(
                                Type.getType(IllegalStateException.class), "over by 4"));
    }

    @Test
    void aTestShowsTheMutantOnceItsArgumentIsAtTheEdgeThoughItsAssertionThenFails() {
        Survey survey = lab.survey(in("discount"), "shop.CartTest#small");
        assertThat(survey.gap()).isEqualTo(-60);
        InputPlace argument = survey.inputs().get(0).place();
        InputChange atEdge = new InputChange(argument, new Value.Literal(100));
        ChangedValue changed =
                lab.vary(
                                in("discount"),
                                "shop.CartTest#small",
                                List.of(new InputChange(argument, new Value.Literal(99)), atEdge))
                        .get(0);
        assertThat(changed.input()).isEqualTo(atEdge);
        assertThat(List.of(changed.difference().today(), changed.difference().withMutant()))
                .containsExactly(gave(10), gave(0));
    }

    @Test
    void aResultThatAHelperDropsIsSeen() {
        ChangedValue changed =
                lab.inspect(in("discount"), List.of("shop.CartTest#delegates")).get(0);

        assertThat(changed.spot().kind()).isEqualTo(ValuePlace.Kind.RESULT_IN_HELPER);
        assertThat(changed.spot().method()).isEqualTo("ask");
        assertThat(changed.difference().today()).isEqualTo(gave(10));
    }

    @Test
    void aTestThatWritesAFileOffersNoInputs() {
        assertThat(lab.survey(in("save"), "shop.CartTest#saves").inputs()).isEmpty();
    }

    private static ScriptResult compare(String method, Script script) {
        return lab.compare(in(method), List.of(script)).get(0);
    }

    private static Mutant in(String method) {
        return mutants.stream()
                .filter(mutant -> mutant.site().method().name.equals(method))
                .findFirst()
                .orElseThrow();
    }

    private static Script calling(String method, int argument) {
        return script(
                new ScriptStep(CART, method, "(I)I", null, List.of(new Value.Literal(argument))));
    }

    private static Script script(ScriptStep... steps) {
        return new Script(List.of(steps), null);
    }

    private static StepOutcome gave(Object value) {
        return new StepOutcome.Returned(new Value.Literal(value));
    }
}
