package dev.mutastic.maven.reactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestsFromModulesTest {
    private static final Path TOP = Path.of("project").toAbsolutePath();

    private final MavenProject core = module("core");
    private final MavenProject app = module("app", "core");
    private final MavenProject checks = module("checks", "app");
    private final MavenProject tool = module("tool");

    @Test
    void dependentsIncludeThoseThroughOtherModules() {
        assertThat(select(core, "dependents")).containsExactly(checks, app);
    }

    @ParameterizedTest
    @ValueSource(strings = {"checks", ":checks", "g:checks", "modules/checks"})
    void aModuleHasSeveralNames(String name) {
        assertThat(select(core, name)).containsExactly(checks);
    }

    @Test
    void aParentMayNameOneModuleForAll() {
        assertThat(select(tool, "checks")).isEmpty();
        assertThat(select(checks, "checks")).isEmpty();
    }

    @Test
    void anUnknownNameGetsTheNearest() {
        assertThatThrownBy(() -> select(core, "cheks"))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Did you mean \"checks\"?");
    }

    private List<MavenProject> select(MavenProject module, String name) {
        return TestsFromModules.select(
                List.of(name), module, List.of(checks, core, app, tool), TOP);
    }

    private static MavenProject module(String name, String... uses) {
        MavenProject module = new MavenProject();
        module.setGroupId("g");
        module.setArtifactId(name);
        module.setFile(TOP.resolve("modules/" + name + "/pom.xml").toFile());
        for (String used : uses) {
            Dependency dependency = new Dependency();
            dependency.setGroupId("g");
            dependency.setArtifactId(used);
            module.getModel().addDependency(dependency);
        }
        return module;
    }
}
