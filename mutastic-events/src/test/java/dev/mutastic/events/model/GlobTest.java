package dev.mutastic.events.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GlobTest {
    @Test
    void aClassBringsItsNestedOnesUnlessARegularExpressionNamesIt() {
        assertThat(matching("shop.C?rt")).containsExactly("shop.Cart", "shop.Cart$Line");
        assertThat(matching("shop.Cart.Line")).containsExactly("shop.Cart$Line");
        assertThat(matching("~shop\\.Cart")).containsExactly("shop.Cart");
        assertThat(matching(" ", " *Till ")).containsExactly("shop.Till");
    }

    @Test
    void aMethodMayBeSetOffInThreeWays() {
        assertThat(Glob.all(List.of("Cart.add", "Cart#add", "Cart::add")))
                .allMatch(Glob::isQualified)
                .allMatch(glob -> glob.matches("Cart.add"));
        assertThat(Glob.all(List.of("add*"))).noneMatch(Glob::isQualified);
    }

    @Test
    void aBrokenRegularExpressionIsNamed() {
        assertThatThrownBy(() -> matching("~shop("))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("\"~shop(\" is no regular expression");
    }

    private static Stream<String> matching(String... includes) {
        return Stream.of("shop.Cart", "shop.Cart$Line", "shop.Carts", "shop.Till")
                .filter(Glob.classFilter(List.of(includes), List.of()));
    }
}
