package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

/** Which class a suggested test goes into. */
class TargetsTest {
    private static final String TEST = "@org.junit.jupiter.api.Test void a() {}";

    @TempDir Path folder;

    @Test
    void prefersAClassThatCoversThenOneNamedAlikeThenAnyOfThePackage() throws IOException {
        Shop shop = with("shop.AnyTest", "shop.CartSizeTest", "shop.TillTest", "chop.FarTest");

        assertThat(targets(shop, "other.GoneTest#a"))
                .containsExactly("shop.CartSizeTest", "shop.AnyTest", "new shop.CartTest");
        assertThat(targets(shop, "shop.TillTest#a", "chop.FarTest#a"))
                .startsWith("shop.TillTest", "shop.CartSizeTest");
        assertThat(targets(shop, "shop.TillTest#a", "shop.TillTest$In#b", "shop.AnyTest#a"))
                .startsWith("shop.TillTest", "shop.AnyTest");
        assertThat(targets(shop, "chop.FarTest#a")).startsWith("shop.CartSizeTest", "chop.FarTest");
    }

    @Test
    void afterItsOwnClassComesANewOneAndNoStranger() throws IOException {
        assertThat(targets(with("shop.AnyTest", "shop.CartTest"), "shop.CartTest#a"))
                .containsExactly("shop.CartTest", "new shop.CartEdgeTest");
    }

    @Test
    void anUncoveredMutantGoesOnlyToItsOwnClassOrANewOne() throws IOException {
        assertThat(targets(with("shop.AnyTest", "shop.CartSizeTest")))
                .containsExactly("new shop.CartTest");
    }

    @Test
    void aSuiteThatIsMadeFromItsOwnClassTakesOneMoreTest() throws IOException {
        String own =
                "package shop; class CartTest { public static Object suite() { return CartTest.class; } ";

        assertThat(targets(new Shop(folder).withTests(Map.of("shop.CartTest", own + TEST + "}"))))
                .startsWith("shop.CartTest");
    }

    @Test
    void aTestGoesToANewClassRatherThanToOneThatNeverCallsItsCode() throws IOException {
        Shop shop = with("shop.TillTest");
        TestWriter writer = shop.writer();
        FoundScript found = new FoundScript(shop.mutant(), CartScripts.discount(100), null);

        assertThat(writer.targets(writer.targets(shop.mutant(), List.of("shop.TillTest#a")), found))
                .extracting(Target::className)
                .containsExactly("shop.CartTest", "shop.TillTest");
    }

    @Test
    void aTestOfABaseClassGoesToTheTestsOfTheSubclassThatItMakes() throws IOException {
        Shop shop =
                new Shop(
                                folder,
                                """
                                package shop;
                                public abstract class Cart {
                                    public static final int BIG_KIND = 2;
                                    int total = 100;
                                    public int getKind() { return total >= 100 ? BIG_KIND : 1; }
                                }
                                class Basket extends Cart {}
                                """)
                        .withTests(
                                Map.of(
                                        "shop.AnyTest",
                                                "package shop; class AnyTest {" + TEST + "}",
                                        "shop.BasketTest",
                                                "package shop; class BasketTest { Cart cart = new Basket();"
                                                        + TEST
                                                        + "}"));
        TestWriter writer = shop.writer();
        ScriptStep basket =
                new ScriptStep(Type.getObjectType("shop/Basket"), "<init>", "()V", null, List.of());
        FoundScript found =
                new FoundScript(
                        shop.mutant(),
                        CartScripts.difference(
                                CartScripts.is(2),
                                CartScripts.is(1),
                                basket,
                                CartScripts.call("getKind()I")),
                        null);

        Target first =
                writer.targets(writer.targets(shop.mutant(), List.of("shop.AnyTest#a")), found)
                        .get(0);

        assertThat(first.className()).isEqualTo("shop.BasketTest");
        assertThat(writer.write(first, found).orElseThrow().test().code())
                .contains("Cart.BIG_KIND");
    }

    @Test
    void passesOverAClassInWhichSurefireWouldNotRunTheTest() throws IOException {
        Shop shop =
                new Shop(folder)
                        .withTests(
                                Map.of(
                                        "shop.ATest",
                                                "package shop; @org.junit.jupiter.api.Tag(\"slow\") class ATest {"
                                                        + TEST
                                                        + "}",
                                        "shop.BTest",
                                                "package shop; class BTest { @org.junit.jupiter.api.Nested class In {"
                                                        + TEST
                                                        + "} }",
                                        "shop.CTest",
                                                "package shop; class CTest { public static Object suite() { return null; } "
                                                        + TEST
                                                        + "}"));

        assertThat(existing(shop, List.of(), Map.of())).containsExactly("ATest", "BTest");
        assertThat(existing(shop, List.of(), Map.of("groups", "fast, slow")))
                .containsExactly("ATest");
        assertThat(existing(shop, List.of(), Map.of("groups", "!fast")))
                .containsExactly("ATest", "BTest");
        assertThat(existing(shop, List.of(), Map.of("excludegroups", "slow")))
                .containsExactly("BTest");
        assertThat(existing(shop, List.of("shop/ATest#a", "!BTest#b"), Map.of()))
                .containsExactly("BTest");
    }

    @Test
    void aNewClassFollowsTheOthers() throws IOException {
        Shop shop = with("other.TestOne", "other.TestTwo", "other.ThreeTest");
        Target made = shop.writer().targets(shop.mutant(), List.of()).get(0);

        assertThat(made.file()).isEqualTo(folder.resolve("src/test/java/shop/TestCart.java"));
        assertThat(made.newFile())
                .isEqualTo(
                        """
            package shop;

            import static org.junit.jupiter.api.Assertions.*;

            import org.junit.jupiter.api.Test;

            class TestCart {
            }
            """);
    }

    @Test
    void aNewClassOfAnOlderFrameworkIsPublic() throws IOException {
        Map<String, String> sources = new HashMap<>(StandIns.sources());
        sources.put(
                "a.OldTest", "package a; public class OldTest extends junit.framework.TestCase {}");
        Shop shop = new Shop(folder).withTests(sources);

        assertThat(shop.writer().targets(shop.mutant(), List.of()).get(0).newFile())
                .endsWith(
                        "import junit.framework.TestCase;\n\npublic class CartTest extends TestCase {\n}\n")
                .doesNotContain("import static");
    }

    @Test
    void withNoTestAtAllTheClassPathTellsTheFramework() throws IOException {
        Shop shop = new Shop(folder);

        assertThat(shop.writer().targets(shop.mutant(), List.of()))
                .extracting(Target::file, Target::framework)
                .containsExactly(
                        tuple(
                                folder.resolve("src/test/java/shop/CartTest.java"),
                                Framework.JUPITER));
    }

    private Shop with(String... names) throws IOException {
        return new Shop(folder)
                .withTests(
                        Stream.of(names)
                                .collect(
                                        Collectors.toMap(
                                                name -> name,
                                                name ->
                                                        "package %s; class %s { %s }"
                                                                .formatted(
                                                                        name.split("\\.", -1)[0],
                                                                        name.split("\\.", -1)[1],
                                                                        TEST))));
    }

    private static Stream<String> targets(Shop shop, String... coveredBy) {
        return shop.writer().targets(shop.mutant(), List.of(coveredBy)).stream()
                .map(target -> (target.isNew() ? "new " : "") + target.className());
    }

    private static Stream<String> existing(
            Shop shop, List<String> patterns, Map<String, String> properties) {
        return shop
                .writer(patterns, properties)
                .targets(shop.mutant(), List.of("other.GoneTest#a"))
                .stream()
                .filter(target -> !target.isNew())
                .map(Target::simpleName);
    }
}
