package dev.mutastic.session.goal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.mutastic.core.mutants.ignore.Ignore;
import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IgnoresFileTest {
    private static final int PROCESSES = 3;
    private static final int EACH = 20;

    @TempDir Path root;

    /** Says that it is ready, and once its input ends adds entries from several threads. */
    static final class Command {
        private Command() {}

        public static void main(String[] arguments) throws IOException {
            System.out.write('!');
            System.out.flush();
            System.in.readAllBytes();
            int first = Integer.parseInt(arguments[1]);
            IgnoresFile file = new IgnoresFile(Path.of(arguments[0]));
            IntStream.range(first, first + EACH)
                    .parallel()
                    .forEach(
                            n ->
                                    file.apply(
                                            new IgnoreEdit(Action.IGNORE, "why", BuildTool.ANY),
                                            List.of(mutant(n))));
        }

        static Ignore mutant(int number) {
            String digits = "%08x".formatted(number);
            return new Ignore(
                    "g:a",
                    "m" + digits,
                    digits + digits,
                    new Ignore.Place("A.java", 3, "A", "mutastic/boundary", "`>` becomes `>=`"),
                    "a > b",
                    "",
                    false);
        }
    }

    @Test
    void commandsInSeparateProcessesLoseNoEntry() throws Exception {
        List<Process> commands = new ArrayList<>();
        try {
            for (int i = 0; i < PROCESSES; i++) {
                commands.add(start(i * EACH));
            }
            for (Process command : commands) {
                assertThat(command.getInputStream().read()).isNotNegative();
            }
            for (Process command : commands) {
                command.getOutputStream().close();
            }
            for (Process command : commands) {
                assertThat(command.waitFor()).isZero();
            }
        } finally {
            commands.forEach(Process::destroyForcibly);
        }

        assertThat(Ignores.read(root).entries())
                .extracting(Ignore::id)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, PROCESSES * EACH)
                                .mapToObj(n -> Command.mutant(n).id())
                                .toList());
        assertThat(root.resolve(".mutastic").toFile().list())
                .containsExactlyInAnyOrder("ignores.yaml", "state");
        assertThat(root.resolve(".mutastic/state/.gitignore")).hasContent("*");
    }

    @Test
    void aFileIsLeftAsItIsWhenNothingChangesOrAnEditIsRefused() throws IOException {
        apply(Action.PROPOSE, 1);
        Path file = root.resolve(Ignores.NAME);
        String styled = Files.readString(file).replace(", file:", ",\n      file:");
        Files.writeString(file, styled);

        apply(Action.PROPOSE, 1);
        assertThatThrownBy(() -> apply(Action.ACCEPT, 1, 2)).isInstanceOf(SetupException.class);

        assertThat(Files.readString(file)).isEqualTo(styled);
    }

    @Test
    void theSchemaDescribesWhatIsWritten() throws IOException {
        apply(Action.PROPOSE, 1);
        apply(Action.IGNORE, 2);
        String written = Files.readString(root.resolve(Ignores.NAME));
        var schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../schemas/ignores.schema.json")));

        assertThat(schema.validate(written, InputFormat.YAML)).isEmpty();
        assertThat(schema.validate(written.replace("code:", "text:"), InputFormat.YAML))
                .isNotEmpty();
    }

    private void apply(Action action, int... numbers) {
        new IgnoresFile(root)
                .apply(
                        new IgnoreEdit(action, "why", BuildTool.ANY),
                        IntStream.of(numbers).mapToObj(Command::mutant).toList());
    }

    private Process start(int first) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Command.class.getName(),
                        root.toString(),
                        Integer.toString(first))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
