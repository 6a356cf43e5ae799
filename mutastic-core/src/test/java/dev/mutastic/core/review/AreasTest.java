package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.review.Area;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreasTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    PURE_LOGIC | class A { int f(int x) { return Math.max(x, 1); } }
                    PURE_LOGIC | import java.nio.file.Files; class A { /* Files.delete(p) */ String s = "System.out"; }
                    PURE_LOGIC | import java.sql.SQLException; import java.time.*; class A { LocalDate d = LocalDate.of(1, 2, 3); }
                    PURE_LOGIC | import shop.File; class A { File f = new File(); }
                    EFFECTS    | class A { void f() { System . out.println(1); } }
                    EFFECTS    | import java.time.*; class A { Supplier<Instant> s = Instant::now; }
                    EFFECTS    | import static java.lang.System.nanoTime; class A { long t = nanoTime(); }
                    BOUNDARIES | import java.nio.file.Files; class A { void f( { Files.delete(p); System.exit(
                    BOUNDARIES | class A { Object s = new java.net.Socket(); }
                    BOUNDARIES | import java.sql.*; class A { void f(Connection c) { c.commit(); } }
                    """)
    void javaIsKnownByWhatItUses(Area area, String source) {
        assertThat(Areas.of(source, false)).isEqualTo(area);
    }

    @Test
    void soIsKotlin() {
        assertThat(Areas.of("import java.io.File as F\nfun f() = F(\"a\").readText()", true))
                .isEqualTo(Area.BOUNDARIES);
        assertThat(Areas.of("fun f() = println(1)", true)).isEqualTo(Area.EFFECTS);
    }
}
