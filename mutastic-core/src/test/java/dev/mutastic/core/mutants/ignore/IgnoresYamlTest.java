package dev.mutastic.core.mutants.ignore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class IgnoresYamlTest {
    /** Users have committed files like this one. */
    private static final String CLEAN =
            """
            version: 1
            ignores:
              - {id: "m00123456", reason: "no #1: order", file: "A.java", line: 7, change: "`+` becomes `-`", code: "a + b", module: "g:a", class: "A", operator: "mutastic/arithmetic", fingerprint: "00123456789012e4"}
              - {id: "mabcdef01", proposed: true, reason: "only slower"}
            """;

    @Test
    void aHandEditedFileReadsAsTheCleanOne() throws IOException {
        String edited =
                """
                ignores:
                - fingerprint: 00123456789012E4
                  reason: 'no #1: order'
                  proposed: false
                  line: "7"
                  module: g:a
                  file: A.java
                  class: A
                  operator: mutastic/arithmetic
                  change: '`+` becomes `-`'
                  code: a + b
                - id: ABCDEF01
                  proposed: Yes
                  reason: >
                    only
                    slower
                version: 1
                """;
        assertThat(read(edited.replace("\n", "\r\n")).toYaml()).isEqualTo(CLEAN);
    }

    @Test
    void aWrongEntryIsRefusedWithItsLine() {
        Map.of(
                        CLEAN.replace("mabcdef01", "mabcdef0"),
                        ":4: the id \"mabcdef0\" is not a mutant's id",
                        CLEAN.replace("m00123456", "m00123457"),
                        ":3: the id \"m00123457\" is not that of the fingerprint",
                        CLEAN.replace("id: \"mabcdef01\", ", ""),
                        ":4: \"id\" is missing",
                        CLEAN.replace("only slower", " "),
                        ":4: \"reason\" is missing",
                        CLEAN.replace("true", "maybe"),
                        ":4: the proposed \"maybe\" is neither",
                        CLEAN.replace("line: 7", "line: x"),
                        ":3: the line \"x\" is not a line number",
                        CLEAN.replace("g:a", "a"),
                        ":3: the module \"a\" is not a group:name",
                        CLEAN.replace("proposed", "propose"),
                        "Did you mean \"proposed\"?",
                        CLEAN.replace("version: 1", "version: 2"),
                        ":1: its format version 2 is newer",
                        CLEAN + "=======\n",
                        ":5: it has a merge-conflict marker")
                .forEach(
                        (text, message) ->
                                assertThatThrownBy(() -> read(text))
                                        .isInstanceOf(SetupException.class)
                                        .hasMessageContaining(message));
    }

    @Test
    void anEditKeepsCommentsAndOrderAndFillsInAShortEntry() throws IOException {
        Ignores ignores =
                read(
                        """
                        # Ours
                        version: 1
                        ignores:
                          # Slow to test
                          - {id: mffffffff, reason: first}
                          - id: m00000000 # Ask sales
                            reason: second
                            proposed: true
                          - {id: m88888888, reason: third}
                        # The end
                        """);
        ignores =
                new IgnoreEdit(Action.IGNORE, "new", BuildTool.ANY)
                        .apply(ignores, mutant("1", "y"))
                        .ignores();
        ignores =
                new IgnoreEdit(Action.ACCEPT, "", BuildTool.ANY)
                        .apply(ignores, mutant("0", "x"))
                        .ignores();

        assertThat(ignores.toYaml())
                .isEqualTo(
                        """
                        # Ours
                        version: 1
                        ignores:
                          # Slow to test
                          - {id: "mffffffff", reason: "first"}
                          # Ask sales
                          - {id: "m00000000", reason: "second", code: "x", module: "g:a", fingerprint: "0000000000000000"}
                          - {id: "m88888888", reason: "third"}
                          - {id: "m11111111", reason: "new", code: "y", module: "g:a", fingerprint: "1111111111111111"}
                          # The end
                        """);
    }

    @Property(tries = 60, seed = "6")
    void anyReasonAndCodeComeBackAsTheyWent(
            @ForAll @StringLength(max = 30) String reason,
            @ForAll @StringLength(max = 30) String code)
            throws IOException {
        Ignores written =
                Ignores.NONE.with(
                        mutant("a", code.strip()).with(("#" + reason).strip(), true),
                        BuildTool.ANY);

        Ignores again = read(written.toYaml());

        assertThat(again.entries()).isEqualTo(written.entries());
        assertThat(again.toYaml()).isEqualTo(written.toYaml());
    }

    static Ignore mutant(String digit, String code) {
        return new Ignore(
                "g:a",
                "m" + digit.repeat(8),
                digit.repeat(16),
                new Ignore.Place("", 0, "", "", ""),
                code,
                "",
                false);
    }

    static Ignores read(String text) throws IOException {
        Path root =
                Files.createTempDirectory(
                        Files.createDirectories(Path.of("target", "ignores")), "p");
        Files.createDirectory(root.resolve(".mutastic"));
        Files.writeString(root.resolve(Ignores.NAME), text);
        return Ignores.read(root);
    }
}
