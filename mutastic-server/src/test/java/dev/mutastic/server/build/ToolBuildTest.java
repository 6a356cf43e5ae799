package dev.mutastic.server.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ToolBuildTest {
    private ScriptedTool tool;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        tool = new ScriptedTool(folder);
    }

    @Test
    void aDescriptionThatHoldsNeedsNoTool() throws IOException {
        tool.serve();
        Files.writeString(tool.root.resolve("build.txt"), "first");
        ToolBuild build = tool.start();

        assertThat(build.current()).isSameAs(build.current());
        assertThat(tool.runs()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "build.txt",
                "optional.txt",
                "library.jar",
                ".mutastic/state/description.json"
            })
    void aChangeIsDescribedOnceForAllServers(String file) throws IOException {
        tool.serve();
        Files.writeString(tool.root.resolve(file), "second").toFile().setLastModified(1_000);

        BuildDescription anew = tool.start().current();

        assertThat(tool.start().current().compiled()).isEqualTo(anew.compiled());
        assertThat(tool.runs()).hasSize(1);
    }

    @Test
    void aDescriptionThatIsGoneOrFromOtherVariablesIsMadeAnew() throws IOException {
        tool.serve();
        Files.delete(tool.state.resolve("description.json"));
        tool.start().current();
        tool.environment.put("OTHER", "mint");
        tool.start().current();
        assertThat(tool.runs()).hasSize(1);

        tool.environment.put("FLAVOUR", "mint");
        tool.start().current();
        assertThat(tool.runs()).hasSize(2);
    }

    @Test
    void anOlderServerCannotPassItsDescriptionOnToANewer() throws IOException {
        tool.serve();
        ToolBuild older = tool.start();
        tool.typed.add(new TypedProperty("-D", "mutastic.operators", "all"));
        tool.serve();
        older.rebuild(new Cancellation());

        tool.start().current();

        assertThat(tool.runs()).containsExactly("run ", "run -Dmutastic.operators=all");
    }

    @Test
    void anotherVersionIsRefused() throws IOException {
        tool.serve();
        tool.version = "2";
        tool.answer();

        assertThatThrownBy(() -> tool.start().rebuild(new Cancellation()))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("now has Mutastic 2, and this is 1");
    }

    @Test
    void operatorsThatTheServerLacksAreNotPassedOver() throws IOException {
        tool.serve();
        tool.classPath.add(tool.root.resolve("operators.jar"));
        tool.answer();

        assertThatThrownBy(() -> tool.start().rebuild(new Cancellation()))
                .hasMessageContaining("other libraries");
    }

    @Test
    void aFailureHasTheToolsWordsAndIsTriedAgain() throws IOException {
        tool.serve();
        ToolBuild build = tool.start();
        tool.script("echo 'Cart.java:3: error'; echo 'Try harder.' >&2; exit 1");
        Files.writeString(tool.root.resolve("build.txt"), "broken");

        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(build::current)
                    .isInstanceOf(CompileFailure.class)
                    .hasMessage("Cart.java:3: error");
        }
        assertThat(tool.said).contains("build.txt has changed, so the build runs again.");
    }

    @Test
    void closingEndsTheToolWithItsChildren() throws Exception {
        tool.serve();
        tool.script("sleep 600 &\necho $! > draft; mv draft child.txt\nwait");
        ToolBuild build = tool.start();
        var call = CompletableFuture.runAsync(() -> build.rebuild(new Cancellation()));
        Path child = tool.root.resolve("child.txt");
        while (!Files.exists(child) && !call.isDone()) {
            Thread.sleep(10);
        }
        ProcessHandle sleeper =
                ProcessHandle.of(Long.parseLong(Files.readString(child).strip())).orElseThrow();

        build.close();

        assertThatThrownBy(call::join).hasCauseInstanceOf(CancellationException.class);
        // One that has ended may be listed until the system collects it, but with no program.
        assertThat(sleeper.info().command()).isEmpty();
    }

    @Test
    void secretsComeFromTheEnvironmentAndAreInNoFile() throws IOException {
        tool.environment.put("API_TOKEN", "tok\"en$1-value");
        tool.typed.add(new TypedProperty("-D", "db.password", "hunter2"));
        tool.typed.add(
                new TypedProperty("-D", "test", "PasswordTest", TypedProperty.Kind.NAMES_CODE));
        tool.javacOptions.addAll(List.of("-Aurl=a:hunter2@b", "-Akey=tok\"en$1-value"));
        tool.serve();

        try (Stream<Path> files = Files.list(tool.state)) {
            assertThat(files.filter(file -> !file.endsWith(".gitignore")))
                    .hasSize(4)
                    .allSatisfy(
                            file -> {
                                assertThat(file).content().doesNotContain("hunter2", "1-value");
                                assertThat(
                                                PosixFilePermissions.toString(
                                                        Files.getPosixFilePermissions(file)))
                                        .endsWith("------");
                            });
        }
        assertThatThrownBy(tool::start)
                .hasMessageContaining("Set the variable MUTASTIC_DB_PASSWORD");

        tool.environment.put("MUTASTIC_DB_PASSWORD", "hunter2");
        assertThat(tool.start().current().compiled().get("shop").main().javacOptions())
                .isEqualTo(tool.javacOptions);
        assertThat(tool.runs()).isEmpty();

        tool.environment.put("MUTASTIC_DB_PASSWORD", "hunter3");
        tool.start().current();
        assertThat(tool.runs()).containsExactly("run -Dtest=PasswordTest -Ddb.password=hunter3");
    }

    @Test
    void aSecretThatTheBuildMayCutUpKeepsTheDescriptionOffTheDisk() throws IOException {
        tool.typed.add(new TypedProperty("-D", "argLine", "-ea -Dpassword=hunter2"));
        tool.javacOptions.add("-Dpassword=hunter2");
        tool.serve();
        tool.environment.put("MUTASTIC_ARGLINE", "-ea -Dpassword=hunter2");

        tool.start().current();

        assertThat(tool.runs()).hasSize(1);
        assertThat(tool.state.resolve("description.json")).doesNotExist();
    }
}
