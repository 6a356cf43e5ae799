package dev.mutastic.core.review.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CompileErrorsTest {
    private static final Path JAVA = Path.of("my shop", "Cart.java").toAbsolutePath();
    private static final Path KOTLIN = Path.of("Cart.kt").toAbsolutePath();

    @Test
    void keepsFurtherLinesWithTheirError() {
        String report =
                """
                %s:[7,16] cannot find symbol
                  symbol:   variable totl
                %s:3:1 Unresolved reference 'x'.
                %s: warnings found and -Werror specified
                """
                        .formatted(JAVA, KOTLIN.toUri(), JAVA);

        assertThat(CompileErrors.parse(report))
                .containsExactly(
                        new Remark(JAVA, 7, "cannot find symbol; symbol: variable totl"),
                        new Remark(KOTLIN, 3, "Unresolved reference 'x'."),
                        new Remark(JAVA, 0, "warnings found and -Werror specified"));
    }

    @Test
    void findsNothingWhereNoFileIsNamed() {
        assertThat(CompileErrors.parse("Source option 5 is no longer supported.")).isEmpty();
    }

    @Property(tries = 50, seed = "8")
    void readsWhatAForkedCompilerWrites(
            @ForAll @IntRange(min = 1, max = 99_999) int line, @ForAll @AlphaChars String message) {
        assertThat(CompileErrors.parse(JAVA + ":[" + line + ",4] error: " + message))
                .containsExactly(new Remark(JAVA, line, message));
    }
}
