package dev.mutastic.events.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFileTest {
    private static final String CLEAN =
            "version: 1\nnames:\n  - {name: \"é\"}\n  - {name: \"00123\"}\n  - {name: \"1e5\"}\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void encodingsAndLineEndsReadAlike(String charset) throws IOException {
        for (String mark : charset.equals("UTF-8") ? List.of("", "\uFEFF") : List.of("\uFEFF")) {
            for (String end : List.of("\n", "\r\n", "\r")) {
                assertThat(
                                names(
                                        (mark + CLEAN.replace("\n", end))
                                                .getBytes(Charset.forName(charset))))
                        .containsExactly("é", "00123", "1e5");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "names:\n- name: é # why\n- name: 00123\n\n- 'name': 1e5\nversion: '1'",
                "{\"version\": 1.0, \"names\": [{\"name\": \"\\u00e9\"}, {name: 00123}, {name: 1e5},]}",
                "---\nversion: 1\nnames:\n- &key name: é\n- *key : !!str 00123\n- name: >\n    1e5\n-\n...\n---\n"
            })
    void stylesReadAlikeAndScalarsStayText(String text) throws IOException {
        assertThat(names(text)).containsExactly("é", "00123", "1e5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    version: 1/names:/<<<<<<< HEAD/- name: a     | :3: it has a merge-conflict marker
                    version: 1/names:/- name: a/- nmae: b        | :4: unknown key "nmae"./Did you mean "name"?
                    version: 1/names:/- name: a/  name: b        | :4: duplicate key "name", which is also on line 3
                    other: 1/version: 2                          | :2: its format version 2 is newer than 1
                    version: one/names:                          | :1: "one" is no format version
                    names:                                       | :1: it has no format version
                    version: 1                                   | :1: "names" is missing
                    ``                                           | :1: it is empty
                    version: 1/names:/- {name: a/- {name: b}     | :3: it is not valid YAML
                    version: 1/names:/- name: "a/- name: b       | :3: it is not valid YAML
                    version: 1/names:/- name: a/ b: c            | :4: it is not valid YAML
                    version: 1/names:/- name: a\0b               | :3: it has the character U+0000
                    version: 1/names:/  name: a                  | :3: "names" must be a list
                    version: 1/names:/- name: [a]                | :3: "name" must be text
                    version: 1/names:/- a                        | :3: expected keys with values
                    version: 1/names: &a [*a]                    | :2: the alias "a" has no anchor
                    version: 1/names:/---/version: 1             | :3: a second YAML document
                    """)
    void aFaultNamesItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> names(text.replace('/', '\n')))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining(".yaml" + message.replace('/', '\n'));
    }

    @Test
    void aNoBreakSpaceIsNamed() {
        assertThatThrownBy(() -> names("version:\u00a01\nnames:\n"))
                .hasMessageContaining(":1: it is not valid YAML, and has a no-break space");
    }

    @Test
    void anotherEncodingIsNotGuessed() {
        assertThatThrownBy(() -> names(CLEAN.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining(":3: it is not UTF-8 text");
    }

    @Test
    void refusesWhatIsPastALimit(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> names("[".repeat(100_000)))
                .hasMessageContaining("the limit of 50");
        StringBuilder laughs = new StringBuilder("a0: &a0 x\n");
        for (int i = 1; i < 40; i++) {
            laughs.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> names(laughs.toString()))
                .hasMessageContaining("10 million values");
        Path huge = folder.resolve("huge.yaml");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(YamlText.MOST_BYTES + 1L);
        }
        assertThatThrownBy(() -> YamlFile.read(huge)).hasMessageContaining("the limit of 64 MB");
    }

    @Test
    void findsCommentsButNotInsideText() throws IOException {
        YamlFile file =
                read(
                        "# top\na: \"😀😀 # no\" # yes # too\nb: x#y\n"
                                .getBytes(StandardCharsets.UTF_8));
        assertThat(file.comments(0, 9)).containsExactly("# top", "# yes # too");
    }

    @Property(tries = 300, seed = "4")
    void quotedTextComesBack(@ForAll("anyText") String text) throws IOException {
        String name = "<" + text + ">";
        assertThat(names("version: 1\nnames: [name: " + YamlText.quoted(name) + "]"))
                .containsExactly(name);
    }

    @Property(tries = 1000, seed = "4")
    void aDamagedFileIsReadOrRefusedWithItsLine(@ForAll("damaged") String text) throws IOException {
        try {
            assertThat(names(text)).doesNotContain("");
        } catch (SetupException e) {
            assertThat(e).hasMessageMatching("Cannot read .*\\.yaml:[1-9][0-9]*: .+\n.+");
        }
    }

    @Provide
    Arbitrary<String> anyText() {
        return Arbitraries.of(
                        "\"", "\\", "\n", "\r", "\t", "\0", " #", "\u0085", "\u2028", "\uFEFF",
                        "\uFFFF", "\uD800", "\uDC00", "😀", "é", "}", ": ", "a")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> damaged() {
        String[] pieces =
                "{ } [ ] : - \n \t \" ' \\ \\U \\UFFFFFFFF \\x & *a ! !<% %YAML ? | > # , --- 😀"
                        .split(" ");
        return Arbitraries.randomValue(
                random -> {
                    StringBuilder text = new StringBuilder(CLEAN);
                    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                        int at = random.nextInt(text.length());
                        text.replace(
                                at, at + random.nextInt(4), pieces[random.nextInt(pieces.length)]);
                    }
                    return text.substring(
                            0,
                            random.nextBoolean() ? text.length() : random.nextInt(text.length()));
                });
    }

    private static List<String> names(String text) throws IOException {
        return names(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> names(byte[] bytes) throws IOException {
        YamlFile file = read(bytes);
        return file.items(file.top(1, List.of("names")), "names").stream()
                .map(item -> file.requiredText(file.fields(item, List.of("name")), "name"))
                .toList();
    }

    private static YamlFile read(byte[] bytes) throws IOException {
        Path path = Files.write(Files.createTempFile("names", ".yaml"), bytes);
        try {
            return YamlFile.read(path).orElseThrow();
        } finally {
            Files.delete(path);
        }
    }
}
