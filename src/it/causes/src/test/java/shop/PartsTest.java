package shop;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.mutastic.expect.ExpectGroup;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class PartsTest {
    private final Parts parts = new Parts();

    @Test
    void oneGetter() {
        Parts.Account account = new Parts.Account();
        account.pay(30);
        assertEquals(70, account.getBalance());
    }

    @Test
    void group() {
        Parts.Quote quote = parts.quote(100);
        ExpectGroup.of("quote").field("net", quote.net(), 100).check();
    }

    @Test
    void publicField() {
        assertEquals("books", parts.pack("books", 500).label);
    }

    @Test
    void all() {
        Parts.Box box = parts.box(6, 3);
        assertAll(() -> assertEquals(6, box.width()), () -> assertEquals(3, box.height()));
    }

    @Test
    void softly() {
        SoftAssertions softly = new SoftAssertions();
        softly.assertThat(parts.span(10, 4).from()).isEqualTo(10);
        softly.assertAll();
    }
}
