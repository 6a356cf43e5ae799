package dev.mutastic.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @Test
    void aClassesOwnTestsComeFirst() {
        List<String> tests =
                List.of(
                        "a.PricingTest$Big#a",
                        "a.PricingRulesTest#a",
                        "a.CartTest#z",
                        "a.PricingTest#b");

        assertThat(TestNames.ownFirst("a.Pricing$Rule", tests))
                .containsExactly(
                        "a.PricingTest#b",
                        "a.PricingTest$Big#a",
                        "a.CartTest#z",
                        "a.PricingRulesTest#a");
    }

    @Test
    void aDotInATestsNameIsNoPackage() {
        assertThat(TestNames.inBrief(List.of("a.T#costs 1.5", "T#b", "T#c"), 2))
                .isEqualTo("T#costs 1.5, T#b and 1 more");
    }

    @Test
    void aDollarInAClassNameIsKept() {
        Location location = new Location("f", 1, "a.Ev$il$In", "go()V", null, "Ev$il.In");

        assertThat(location.withFile("g").methodInWords()).isEqualTo("Ev$il.In.go");
        assertThat(TestNames.ownFirst("a.Ev$il", List.of("a.AnyTest#a", "a.Ev$ilTest#a")))
                .startsWith("a.Ev$ilTest#a");
    }

    @ParameterizedTest
    @CsvSource({
        "a.Cart, total(I)I, Cart.total",
        "a.Cart$Line, <init>()V, the constructor of Cart.Line",
        "Cart, <clinit>()V, the static initialiser of Cart",
        "a.Cart, lambda$total$3(I)Z, a lambda in Cart.total",
        "a.Cart, lambda$add$1f2e3d4c$1()V, a lambda in Cart.add",
        "a.Cart, lambda$new$0()V, a lambda in the constructor of Cart",
        "a.CartKt, total$lambda$0(I)Z, a lambda in CartKt.total",
        "a.Cart$1, run()V, Cart.(anonymous).run",
        "a.Cart$1Local, run()V, Cart.Local.run"
    })
    void methodsAreNamedAsInTheSource(String className, String method, String words) {
        assertThat(new Location("f", 1, className, method, null).methodInWords()).isEqualTo(words);
    }
}
