package dev.mutastic.core.mutants.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OperatorsTest {
    private static List<String> ids(String... specs) {
        return Operators.select(List.of(specs)).stream().map(Operator::id).toList();
    }

    @Test
    void joinsSetsAndIdsAndTakesOut() {
        assertThat(ids("default", "pit")).isEqualTo(ids()).doesNotHaveDuplicates();
        assertThat(ids("mutastic/increment", " mutastic/boundary"))
                .containsExactly("mutastic/boundary", "mutastic/increment");
        assertThat(ids("-mutastic/boundary"))
                .hasSize(ids().size() - 1)
                .doesNotContain("mutastic/boundary");
    }

    @Test
    void suggestsTheNearest() {
        assertThatThrownBy(() -> ids("boundry"))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Unknown operator \"boundry\"")
                .hasMessageContaining("Did you mean \"mutastic/boundary\"?");
        assertThatThrownBy(() -> ids("DEFAULTS")).hasMessageContaining("Did you mean \"default\"?");
        assertThatThrownBy(() -> ids("mutastic/xyz")).hasMessageNotContaining("Did you mean");
    }

    @Test
    void refusesToRunNothing() {
        assertThatThrownBy(() -> ids("pit", "-all")).hasMessageContaining("leave no operator");
    }

    @Test
    void theManualHasEachOperatorAndNoOther() throws IOException {
        String manual = Files.readString(Path.of("../docs/operators.md")).replace("\r\n", "\n");
        List<Operator> all = Operators.select(List.of("all"));
        for (Operator operator : all) {
            assertThat(operator.description()).endsWith(".");
            String anchor = operator.id().substring(operator.id().indexOf('/') + 1);
            assertThat(manual)
                    .contains(
                            "### %s\n\n`%s`: %s"
                                    .formatted(anchor, operator.id(), operator.description()));
        }
        assertThat(manual.lines().filter(line -> line.startsWith("### "))).hasSameSizeAs(all);
    }

    @Test
    void theManualSaysWhatTheSetsHold() throws IOException {
        List<String> manual = Files.readAllLines(Path.of("../docs/operators.md"));
        assertThat(linkedIn(manual, "pit")).containsExactlyInAnyOrderElementsOf(anchors("pit"));
        assertThat(linkedIn(manual, "default"))
                .containsExactlyInAnyOrderElementsOf(anchors("default", "-pit"));
        assertThat(ids("default")).containsAll(ids("pit"));
    }

    private static List<String> anchors(String... specs) {
        return ids(specs).stream().map(id -> id.substring(id.indexOf('/') + 1)).toList();
    }

    private static List<String> linkedIn(List<String> manual, String set) {
        return manual.stream()
                .filter(line -> line.startsWith("| `" + set + "` |"))
                .flatMap(line -> Pattern.compile("\\(#([\\w-]+)\\)").matcher(line).results())
                .map(link -> link.group(1))
                .toList();
    }
}
