package dev.mutastic.maven.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.model.Profile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenOptionsTest {
    @TempDir Path folder;
    private final MavenExecutionRequest request =
            new DefaultMavenExecutionRequest().setGoals(List.of("verify"));

    @Test
    void leavesOutTheFilesThatMavenFindsByItself() throws IOException {
        request.setPom(file("pom.xml")).setUserSettingsFile(file(".m2/settings.xml"));

        assertThat(options("").arguments()).isEmpty();
    }

    @Test
    void keepsThePomTheSettingsAndTheModules() throws IOException {
        request.setPom(file("shop/pom.xml"))
                .setUserSettingsFile(file("settings.xml"))
                .setSelectedProjects(List.of("rules"))
                .setExcludedProjects(List.of(":slow"))
                .setMakeBehavior(MavenExecutionRequest.REACTOR_MAKE_UPSTREAM);

        assertThat(String.join(" ", options("").arguments()))
                .isEqualTo("-f shop/pom.xml -s settings.xml -pl rules,!:slow -am");
    }

    @Test
    void keepsTheProfilesAndPropertiesThatWereTyped() {
        for (String id : List.of("ci", "always")) {
            Profile inSettings = new Profile();
            inSettings.setId(id);
            request.addProfile(inSettings).addActiveProfile(id);
        }
        request.addInactiveProfile("slow");
        for (String name : List.of("test", "region", "style.color", "from.config")) {
            request.getUserProperties().setProperty(name, "x");
        }
        MavenOptions typed =
                options("Launcher verify -Pci,!slow -Dtest=x -D region=x -Dstyle.color=x");

        assertThat(typed.profiles()).containsExactly("ci", "!slow");
        assertThat(typed.properties()).containsOnlyKeys("test", "region");
        assertThat(options("Daemon").properties())
                .containsOnlyKeys("test", "region", "from.config");
    }

    private MavenOptions options(String jvmCommand) {
        return new MavenOptions(request, folder, List.of(folder.resolve(".m2")), jvmCommand);
    }

    private File file(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.createFile(folder.resolve(name)).toFile();
    }
}
