package dev.mutastic.aggregator.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.mutastic.aggregator.SampleTool;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.yaml.YamlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BaselineYamlTest {
    /** Users have committed files like this one. */
    private static final String CLEAN =
            """
            version: 1
            mutants:
              - {module: "g:a", class: "shop.Cart", method: "add", change: "`+` becomes `-`", operator: "mutastic/arithmetic", id: "m00123456", fingerprint: "0012345678901234"}
              - {module: "g:a", class: "shop.Cart", method: "add", id: "m12345678", fingerprint: "12345678901234e5"}
              - {module: "g:b", id: "mabcdef01", fingerprint: "abcdef0123456789"}
            """;

    @Test
    void aHandEditedFileReadsAsTheCleanOne() throws IOException {
        String edited =
                """
                mutants:
                - fingerprint: ABCDEF0123456789
                  id: MABCDEF01
                  module: g:b
                - {method: add, class: shop.Cart, module: &a 'g:a', fingerprint: 12345678901234E5}
                - {module: "g:b", fingerprint: abcdef0123456789}
                - module: *a
                  fingerprint: 0012345678901234
                  change: '`+` becomes `-`'
                  class: shop.Cart
                  method: add
                  operator: mutastic/arithmetic
                version: 1
                """;
        assertThat(BaselineYaml.write(read(edited))).isEqualTo(CLEAN);
    }

    @Test
    void theSchemaDescribesWhatIsWritten() throws IOException {
        var schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../schemas/baseline.schema.json")));
        assertThat(schema.validate(BaselineYaml.write(read(CLEAN)), InputFormat.YAML)).isEmpty();
        assertThat(
                        schema.validate(
                                BaselineYaml.write(Baseline.empty(SampleTool.TOOL)),
                                InputFormat.YAML))
                .isEmpty();
        assertThat(schema.validate(CLEAN.replace("class:", "type:"), InputFormat.YAML))
                .isNotEmpty();
    }

    @Test
    void anEntryThatNamesNoMutantIsRefused() {
        assertThatThrownBy(() -> read(CLEAN.replace("0012345678901234", "12345678901234")))
                .hasMessageContaining(
                        ":3: the fingerprint \"12345678901234\" is not 16 hexadecimal digits");
        assertThatThrownBy(() -> read(CLEAN.replace("g:b", "b")))
                .hasMessageContaining(":5: the module \"b\" is not a group:name");
    }

    @Test
    void commentsStayWithTheirEntries() throws IOException {
        String edited =
                """
                # Ours
                version: 1
                mutants:
                  # Slow to test
                  - {module: "g:b", fingerprint: "abcdef0123456789"}
                  - {module: "g:a", fingerprint: "0012345678901234"} # Ask sales
                # The end
                """;
        assertThat(BaselineYaml.write(read(edited)))
                .isEqualTo(
                        """
                        # Ours
                        version: 1
                        mutants:
                          # Ask sales
                          - {module: "g:a", id: "m00123456", fingerprint: "0012345678901234"}
                          # Slow to test
                          - {module: "g:b", id: "mabcdef01", fingerprint: "abcdef0123456789"}
                          # The end
                        """);
    }

    @Property(tries = 150, seed = "4", edgeCases = EdgeCasesMode.NONE)
    void whatIsWrittenIsReadBackOneLineAnEntry(@ForAll("entries") List<AcceptedMiss> entries)
            throws IOException {
        Map<MutantKey, AcceptedMiss> byKey = new HashMap<>();
        entries.forEach(entry -> byKey.put(entry.key(), entry));
        Baseline baseline = new Baseline(byKey, Baseline.empty(SampleTool.TOOL).comments());
        String text = BaselineYaml.write(baseline);
        assertThat(read(text)).isEqualTo(baseline);
        assertThat(text.lines()).hasSize(4 + byKey.size());
    }

    @Provide
    Arbitrary<List<AcceptedMiss>> entries() {
        Arbitrary<String> text =
                Arbitraries.oneOf(
                                Arbitraries.strings().all().ofMaxLength(12),
                                Arbitraries.of("null", "a\n=======\nb", "\"} # x", "1e5"))
                        .map(String::strip);
        Arbitrary<MutantKey> key =
                Combinators.combine(
                                Arbitraries.of("g:a", "1:2"),
                                Arbitraries.strings().withChars("01e").ofLength(16))
                        .as(MutantKey::new);
        return Combinators.combine(key, text, text, text, text)
                .as(AcceptedMiss::new)
                .list()
                .ofMaxSize(6);
    }

    private static Baseline read(String text) throws IOException {
        Path path = Files.writeString(Files.createTempFile("baseline", ".yaml"), text);
        try {
            return BaselineYaml.read(YamlFile.read(path).orElseThrow());
        } finally {
            Files.delete(path);
        }
    }
}
