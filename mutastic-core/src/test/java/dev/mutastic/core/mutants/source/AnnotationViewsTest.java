package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Span;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

class AnnotationViewsTest {
    private static final String SOURCE =
            """
            package jakarta.validation;
            import static java.lang.annotation.ElementType.*;
            import java.lang.annotation.*;
            import java.util.List;
            @Valid
            public class Sample implements Comparable<Sample> {
                @Valid String[] names;
                @Valid List<@Valid String> tags;
                @Valid public int compareTo(@Valid Sample other) { return 0; }
                void put(@Valid String a) {}
                void put(@Valid List<String> a) {}
                record Pair(@Valid String left, @Valid String right) { Pair {} }
                interface Store { @Valid String find(int a, @Valid String b); }
            }
            @Retention(RetentionPolicy.RUNTIME)
            @Target({TYPE, FIELD, METHOD, PARAMETER, TYPE_USE, RECORD_COMPONENT})
            @interface Valid {}
            """;

    @Test
    void eachWrittenAnnotationIsOneMutantThatTakesEveryCopy() {
        Snippet snippet = Snippet.compile(SOURCE);
        JavaFile file =
                JavaParser.parse(List.of(snippet.sourceFile()), StandardCharsets.UTF_8)
                        .values()
                        .iterator()
                        .next();
        List<Mutant> mutants = snippet.mutants("mutastic/remove-validation-annotation");
        Map<String, SourceView> views =
                JavaViews.of(file, "Sample.java", mutants, new ClassPath(List.of(), List.of()));
        assertThat(mutants).hasSize(12).allMatch(mutant -> mutant.skip() == null);
        assertThat(views.values()).extracting(SourceView::span).hasSize(12).doesNotHaveDuplicates();

        for (Mutant mutant : mutants) {
            Span span =
                    Objects.requireNonNull(
                            Objects.requireNonNull(views.get(mutant.fingerprint())).span());
            List<String> lines = new ArrayList<>(SOURCE.lines().toList());
            int line = span.start().line() - 1;
            lines.set(
                    line,
                    new StringBuilder(lines.get(line))
                            .delete(span.start().column() - 1, span.end().column() - 1)
                            .toString());
            CompiledClass owner = mutant.site().owner();
            byte[] byHand =
                    Snippet.compile(String.join("\n", lines)).classes().stream()
                            .filter(type -> type.name().equals(owner.name()))
                            .findFirst()
                            .orElseThrow()
                            .bytes();
            byte[] mutated = Objects.requireNonNull(mutant.annotation()).removeFrom(owner.bytes());
            assertThat(annotations(mutated))
                    .isEqualTo(annotations(byHand))
                    .isNotEqualTo(annotations(owner.bytes()));
        }
    }

    private static List<String> annotations(byte[] bytes) {
        StringWriter text = new StringWriter();
        new ClassReader(bytes)
                .accept(
                        new org.objectweb.asm.util.TraceClassVisitor(new PrintWriter(text)),
                        ClassReader.SKIP_CODE);
        return text.toString().lines().filter(line -> !line.strip().startsWith("//")).toList();
    }
}
