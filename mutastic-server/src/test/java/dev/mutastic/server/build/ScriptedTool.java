package dev.mutastic.server.build;

import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ToolCommand;
import dev.mutastic.session.stored.ToolSpelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project whose build tool is a shell script, which notes each of its runs. */
final class ScriptedTool {
    final Path root;
    final Path state;
    final List<String> said = new ArrayList<>();
    final Notices notices = Notices.of(said::add, said::add, detail -> {});
    final Map<String, String> environment = new HashMap<>();
    final List<TypedProperty> typed = new ArrayList<>();
    final List<String> javacOptions = new ArrayList<>();
    final List<String> jvmOptions = new ArrayList<>();
    final List<Path> classPath = new ArrayList<>();
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String version = "1";

    ScriptedTool(Path root) throws IOException {
        this.root = Files.createDirectories(root);
        this.state = root.resolve(".mutastic/state");
        Files.writeString(root.resolve("build.txt"), "first");
        Files.writeString(root.resolve("library.jar"), "first");
        script("cp answer.json \"$" + ToolCommand.TARGET + "\"");
    }

    void script(String text) throws IOException {
        Files.writeString(root.resolve("tool.sh"), "echo \"run $*\" >> runs.txt\n" + text);
    }

    /** Writes the launcher, and what the tool will answer. */
    List<String> serve() throws IOException {
        return Launcher.write(answer(), environment, notices);
    }

    ToolBuild start() {
        return ToolBuild.at(state.resolve("description.json"), environment, notices);
    }

    List<String> runs() throws IOException {
        Path file = root.resolve("runs.txt");
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    ToolCommand.Handover answer() throws IOException {
        var handover =
                new ToolCommand.Handover(
                        description(),
                        new ToolCommand(
                                root,
                                List.of("sh", "tool.sh"),
                                Map.of(),
                                List.of("FLAVOUR"),
                                "Try harder\\."));
        Files.writeString(root.resolve("answer.json"), handover.json());
        return handover;
    }

    private BuildDescription description() {
        Path classes = root.resolve("classes");
        var main =
                new CompiledCode.Compilation(
                        List.of(),
                        List.of(),
                        List.of(classes),
                        classes,
                        classes,
                        List.of(root.resolve("library.jar")),
                        List.of(),
                        List.copyOf(javacOptions));
        return new BuildDescription(
                new BuildDescription.EngineJvm(version, java, jvmOptions, List.copyOf(classPath)),
                root,
                "shop",
                List.of(),
                Set.of(),
                Map.of(
                        "shop",
                        new CompiledCode(
                                main,
                                List.of(),
                                List.of(),
                                List.of(),
                                false,
                                SuggestSettings.PLAIN.kotlin().get(),
                                List.of())),
                List.copyOf(typed),
                List.of(),
                System.currentTimeMillis(),
                new ToolSpelling(
                        Stream.of(BuildTool.Term.values())
                                .collect(Collectors.toMap(Enum::name, BuildTool.ANY::word)),
                        "make",
                        Map.of(),
                        List.of(""),
                        List.of(),
                        List.of()),
                new ProjectMap.BuildFiles("build.txt", "out", "settings", Pattern.compile("")),
                List.of(root.resolve("build.txt"), root.resolve("optional.txt")),
                root.resolve("repository"),
                Map.of());
    }
}
