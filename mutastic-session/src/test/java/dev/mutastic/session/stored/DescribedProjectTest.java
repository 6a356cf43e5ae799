package dev.mutastic.session.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DescribedProjectTest {
    private static final Path ROOT = Path.of("/shop");
    private static final ToolSpelling SPELLING =
            new ToolSpelling(
                    Map.of("SET", "-P"),
                    "./make",
                    Map.of("verify", "mVerify", "next", "mNext", "build", "check"),
                    List.of(":a:", ":b:"),
                    List.of("--tests", "*Fast"),
                    List.of("-I", "my init"));

    private final List<ModuleOutline> modules = new ArrayList<>();
    private final List<BuildDescription.TypedProperty> typed = new ArrayList<>();

    @Test
    void aModuleComesAfterThoseThatItUsesEvenInACycle() {
        module("top", Map.of());
        module("app", Map.of(), "core");
        module("core", Map.of(), "kit");
        module("kit", Map.of(), "core");

        DescribedProject project = project();

        assertThat(project.modules())
                .map(ProjectModule::id)
                .containsExactly("top", "kit", "core", "app");
        assertThat(project.module("kit").downstream()).containsExactlyInAnyOrder("core", "app");
        assertThat(project.module("app").upstream()).containsExactlyInAnyOrder("core", "kit");
    }

    @Test
    void aTypedThresholdStandsInForAllOthers() {
        module("top", Map.of("threshold", "60"));
        module("core", Map.of("threshold", "90"));
        assertThat(project().threshold()).isEqualTo(60);
        assertThat(project().moduleThresholds()).isEqualTo(Map.of("core", 90));

        type("-D", "mutastic.threshold", "10");
        type("-P", "mutastic.threshold", "20");
        assertThat(project().threshold()).isEqualTo(20);
        assertThat(project().moduleThresholds()).isEmpty();
    }

    @Test
    void textIsCutIntoItemsAndAListIsNot() {
        var declared =
                new ModuleOutline.Declared(
                        Map.of("includes", "a.*, b.*"),
                        Map.of("jvmArgs", List.of("-Dname=a b"), "excludes", List.of("~c{1,2}")),
                        Set.of(),
                        null);
        Settings built = new DescribedSettings(Map.of(), declared);
        Settings overridden =
                new DescribedSettings(
                        Map.of(
                                "mutastic.excludes",
                                "",
                                "mutastic.jvmArgs",
                                "-Da='b c' --add-modules=d,e,-ea"),
                        declared);

        assertThat(built.list("includes")).containsExactly("a.*", "b.*");
        assertThat(built.list("excludes")).containsExactly("~c{1,2}");
        assertThat(built.jvmArguments()).containsExactly("-Dname=a b");
        assertThat(overridden.list("excludes")).isEmpty();
        assertThat(overridden.jvmArguments())
                .containsExactly("-Da=b c", "--add-modules=d,e", "-ea");
    }

    @Test
    void aPropertyWinsOverPit() {
        Map<String, List<String>> pit =
                Map.of(
                        "threads",
                        List.of("3"),
                        "targetClasses",
                        List.of("a.*"),
                        "mutationThreshold",
                        List.of("80"));
        Settings settings =
                new DescribedSettings(
                        Map.of("mutastic.includes", ""),
                        new ModuleOutline.Declared(
                                Map.of("workers", "1"), Map.of(), Set.of(), pit));

        assertThat(settings.text("workers")).contains("1");
        assertThat(settings.list("includes")).isEmpty();
        assertThat(settings.text("threshold")).contains("80");
        assertThat(settings.list("operators")).containsExactly("pit");
    }

    @Test
    void commandsKeepWhatDecidesVerdictsButNoSecret() {
        module("top", Map.of());
        type("-P", "mutastic.since", "main");
        type("-P", "mutastic.workers", "1");
        type("-D", "db.password", "not for the log");

        CommandLine commands = project().top().commands();
        String secret = "-I 'my init' -Ddb.password=\"$MUTASTIC_DB_PASSWORD\"";

        assertThat(commands.verify("m1"))
                .isEqualTo(
                        "./make :a:mVerify --tests '*Fast' :b:mVerify --tests '*Fast' "
                                + secret
                                + " -Pmutastic.since=main -Pmutastic.id=m1");
        assertThat(commands.build()).isEqualTo("./make :a:check :b:check " + secret);
        DoneWhen read = SPELLING.doneWhen(commands.verify("m1")).orElseThrow();
        assertThat(read.verify(List.of("m2", "m3"))).isEqualTo(commands.verify("m2,m3"));
        assertThat(read.next()).isEqualTo(commands.goal("next"));
        assertThat(SPELLING.doneWhen("make other -Pmutastic.id=m1")).isEmpty();
    }

    @Test
    void anUnknownLenderIsRefusedWithTheNearestName() {
        module("top", Map.of("testsFrom", "ap"));
        module("app", Map.of(), "top");

        assertThatThrownBy(() -> new LendingModules(project().module("top")).all())
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Did you mean \"app\"?");
    }

    @Test
    void aLenderThatTheBuildHasNotDescribedIsNeverPassedOver() {
        module("top", Map.of("testsFrom", "dependents"));
        module("app", Map.of(), "top");

        assertThatThrownBy(() -> new LendingModules(project().module("top")).all())
                .hasMessageContaining("has not compiled and described app");
    }

    private void type(String flag, String name, String value) {
        typed.add(new BuildDescription.TypedProperty(flag, name, value));
    }

    private void module(String id, Map<String, String> settings, String... uses) {
        Path folder = ROOT.resolve(id);
        modules.add(
                new ModuleOutline(
                        id,
                        id,
                        List.of(),
                        folder,
                        folder,
                        folder,
                        "UTF-8",
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        true,
                        false,
                        List.of(uses),
                        Set.of("top"),
                        new ModuleOutline.Declared(settings, Map.of(), settings.keySet(), null)));
    }

    private DescribedProject project() {
        return new DescribedProject(
                new BuildDescription(
                        null,
                        ROOT,
                        "top",
                        modules,
                        modules.stream().map(ModuleOutline::id).collect(Collectors.toSet()),
                        Map.of(),
                        typed,
                        List.of(),
                        0,
                        SPELLING,
                        null,
                        List.of(),
                        ROOT,
                        Map.of()),
                Notices.of(info -> {}, warning -> {}, debug -> {}));
    }
}
