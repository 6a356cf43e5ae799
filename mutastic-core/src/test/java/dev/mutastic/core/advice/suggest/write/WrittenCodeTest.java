package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.testing.ScriptValues.list;
import static dev.mutastic.core.testing.ScriptValues.values;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf.Kind;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.Mutant;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Holds the code of awkward tests to {@code written/}. The Java must also compile and pass. */
class WrittenCodeTest {
    private static final String CART =
            """
        package shop;
        import java.util.*;
        public class Cart {
            public static final long MOST = 9;
            public static final Cart NONE = new Cart();
            private static final Cart SECRET = new Cart();
            public enum Tier { GOLD }
            public static int fee(long total) { return total >= MOST ? 0 : 5; }
            public static boolean free(boolean member, int age, String code, Object note) { return member; }
            public static float share(float part) { return part; }
            public static String pick(int n) { return "int"; }
            public static String pick(double n) { return "double"; }
            public static String pick(List<String> all) { return "list"; }
            public static String pick(Collection<String> all) { return "collection"; }
            public static int count(Object... all) { return all == null ? -1 : all.length; }
            public static int sum(Set<? extends Number> all, Map<Tier, List<Integer>> more) { return all.size(); }
            public static <T> List<T> pair(T one, T other) { return Arrays.asList(one, other); }
            public static <T> Set<T> none() { return new HashSet<>(); }
            public static List<? extends Number> numbers() { return Arrays.asList(1); }
            public static Object same(Object any) { return any; }
            public static String[][] grid() { return new String[][] {{"a"}, {}}; }
            public static Cart secret() { return SECRET; }
            public static void check(int n) throws IllegalStateException, AssertionError { if (n < 0) throw new IllegalStateException(); }
            public static int risky() throws Throwable { return 1; }
            public static Builder builder() { return new Builder(); }
            public static class Builder {
                public Builder withARatherLongName(String text) { return this; }
                public Cart build() { return NONE; }
            }
        }
        """;
    private static final Type OWNER = Type.getObjectType("shop/Cart");
    private static final StepOutcome CRASH = threw(ArithmeticException.class);

    @TempDir Path folder;
    private final List<FoundScript> findings = new ArrayList<>();
    private Shop shop;
    private Mutant mutant;

    @BeforeEach
    void find() throws IOException {
        shop = new Shop(folder, CART);
        mutant = shop.mutant();
        findValues();
        findCalls();
    }

    @Test
    void inJava() throws Exception {
        findCallsThatNeedJavasCasts();
        TestWriter writer = shop.writer();

        shop.run(assertWritten("java.txt", writer, writer.targets(mutant, List.of()).get(0)));
    }

    @Test
    void inKotlin() throws IOException {
        TestWriter writer = shop.writer();
        Target java = writer.targets(mutant, List.of()).get(0);

        assertWritten(
                "kotlin.txt",
                writer,
                new Target(
                        java.file(),
                        "shop.CartTest",
                        true,
                        Framework.JUPITER,
                        java.setup(),
                        "import kotlin.test.*\nclass CartTest"));
    }

    private void findValues() {
        ScriptStep gold =
                call(
                        "same",
                        new Value.Constant(
                                Type.getObjectType("shop/Cart$Tier"),
                                "GOLD",
                                Type.getObjectType("shop/Cart$Tier")));
        Value set = new CollectionOf(Kind.SET, values(1, Value.NULL));
        Value map = new CollectionOf(Kind.MAP, values("a", 1, "b", Value.NULL));
        add(is(true), is(false), call("free", true, -3, "", Value.NULL));
        add(is(0.5f), is(1f), call("share", 0.5f));
        add(is(0.5f), is(0.5001f), call("share", 0.5f));
        add(is(gold.arguments().get(0)), CRASH, gold);
        add(is(set), CRASH, call("same", set));
        add(is(map), CRASH, call("same", map));
        add(is(list(Value.NULL)), CRASH, call("same", list(Value.NULL)));
        add(
                is(new Value.ClassLiteral(Type.getType(Integer.class))),
                CRASH,
                call("same", new Value.ClassLiteral(Type.getType(Integer.class))));
        add(
                is(array(String[][].class, array(String[].class, "a"), array(String[].class))),
                CRASH,
                call("grid"));
        add(
                is(new Value.Constant(OWNER, "SECRET", OWNER)),
                is(new Value.Constant(OWNER, "NONE", OWNER)),
                call("secret"));
        add(is(new CollectionOf(Kind.SET, List.of())), is(Value.NULL), call("none"));
        add(threw(IllegalStateException.class), new StepOutcome.Completed(), call("check", -1));
        add(is(1), is(0), call("risky"));
        findings.add(
                new FoundScript(
                        mutant,
                        new Difference(new Script(List.of(call("fee", 8L)), null), is(5), is(0)),
                        new FoundScript.Edge("shop.Cart", "MOST", true, 9L)));
    }

    private void findCalls() {
        Type builder = Type.getObjectType("shop/Cart$Builder");
        ScriptStep named =
                new ScriptStep(
                        builder,
                        "withARatherLongName",
                        "(Ljava/lang/String;)" + builder.getDescriptor(),
                        new ResultOf(0),
                        values("and a rather long text"));
        Value tiers =
                new CollectionOf(
                        Kind.MAP,
                        values(
                                new Value.Constant(
                                        Type.getObjectType("shop/Cart$Tier"),
                                        "GOLD",
                                        Type.getObjectType("shop/Cart$Tier")),
                                list()));
        add(is("double"), CRASH, overload("(D)", 1));
        add(is("list"), CRASH, overload("(Ljava/util/List;)", list()));
        add(is(2), is(0), call("count", array(Object[].class, 1, "a")));
        add(is(1), is(0), call("count", array(Object[].class, Value.NULL)));
        add(is(2), is(0), call("sum", new CollectionOf(Kind.SET, values(1, 2.5)), tiers));
        add(is("a"), CRASH, call("pair", "a", "b"), onList("get", "(I)Ljava/lang/Object;", 0));
        add(is(2), CRASH, call("pair", "a", 1), onList("size", "()I"));
        add(is(1), CRASH, call("same", list("a")), onList("size", "()I"));
        add(new StepOutcome.Completed(), is(new ResultOf(0)), call("builder"), call("builder"));
        add(
                is(new Value.Constant(OWNER, "NONE", OWNER)),
                CRASH,
                call("builder"),
                named,
                named,
                new ScriptStep(builder, "build", "()Lshop/Cart;", new ResultOf(0), List.of()));
    }

    private void findCallsThatNeedJavasCasts() {
        add(is("collection"), CRASH, overload("(Ljava/util/Collection;)", list("a")));
        add(is(-1), is(0), call("count", Value.NULL));
        add(
                is(1),
                CRASH,
                call("numbers"),
                onList("set", "(ILjava/lang/Object;)Ljava/lang/Object;", 0, 2));
    }

    private List<Draft> assertWritten(String file, TestWriter writer, Target target)
            throws IOException {
        List<Draft> drafts =
                findings.stream()
                        .map(
                                finding ->
                                        writer.write(target, finding)
                                                .orElseThrow(
                                                        () ->
                                                                new AssertionError(
                                                                        finding.difference())))
                        .toList();
        String written =
                drafts.stream()
                        .map(Draft::test)
                        .map(
                                test ->
                                        "// Today %s; with the mutant %s.\n%s\n"
                                                .formatted(
                                                        test.today(),
                                                        test.withMutant(),
                                                        test.shownCode()))
                        .collect(Collectors.joining("\n"));
        try (InputStream expected = WrittenCodeTest.class.getResourceAsStream("/written/" + file)) {
            assertThat(written)
                    .isEqualToNormalizingNewlines(
                            new String(expected.readAllBytes(), StandardCharsets.UTF_8));
        }
        return drafts;
    }

    private void add(StepOutcome today, StepOutcome withMutant, ScriptStep... steps) {
        findings.add(
                new FoundScript(
                        mutant,
                        new Difference(new Script(List.of(steps), null), today, withMutant),
                        null));
    }

    private ScriptStep call(String name, Object... arguments) {
        MethodNode method =
                mutant.site().owner().node().methods.stream()
                        .filter(each -> each.name.equals(name))
                        .findFirst()
                        .orElseThrow();
        return new ScriptStep(OWNER, name, method.desc, null, values(arguments));
    }

    private static ScriptStep overload(String parameters, Object argument) {
        return new ScriptStep(
                OWNER, "pick", parameters + "Ljava/lang/String;", null, values(argument));
    }

    private static ScriptStep onList(String name, String descriptor, Object... arguments) {
        return new ScriptStep(
                Type.getType(List.class), name, descriptor, new ResultOf(0), values(arguments));
    }

    private static Value array(Class<?> type, Object... elements) {
        return new Value.ArrayOf(Type.getType(type), values(elements));
    }

    private static StepOutcome is(Object value) {
        return new StepOutcome.Returned(values(value).get(0));
    }

    private static StepOutcome threw(Class<?> type) {
        return new StepOutcome.Threw(Type.getType(type));
    }
}
