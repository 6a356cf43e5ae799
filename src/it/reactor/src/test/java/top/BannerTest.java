package top;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BannerTest {
    @Test
    void greetsARegular() {
        assertEquals("Welcome back", Banner.text(9));
    }
}
