package dev.mutastic.gradle;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.StartParameter;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.tasks.SourceSet;

/** All of a goal's description that is known before any task has run. */
final class BuildOutline {
    private final Project root;
    private final Map<Project, String> ids = new LinkedHashMap<>();
    private final Map<Project, Object> modules = new LinkedHashMap<>();

    private BuildOutline(Project root) {
        this.root = root;
        Map<String, Long> uses =
                root.getAllprojects().stream()
                        .collect(
                                Collectors.groupingBy(
                                        BuildOutline::coordinates, Collectors.counting()));
        for (Project project : root.getAllprojects()) {
            String id = coordinates(project);
            boolean alone = project.getParent() == null || uses.getOrDefault(id, 0L) == 1;
            ids.put(project, alone ? id : id(project, root.getName() + project.getPath()));
        }
        ids.keySet().forEach(project -> modules.put(project, module(project)));
    }

    /** By the names of the goals that have a task among these. */
    static Map<String, Object> ofEachGoal(Project root, List<Task> tasks) {
        Map<String, Object> outlines = new TreeMap<>();
        BuildOutline build = null;
        for (Goal goal : Goal.values()) {
            List<Project> asked =
                    tasks.stream()
                            .filter(task -> task.getName().equals(goal.task) && task.getEnabled())
                            .map(Task::getProject)
                            .filter(project -> new ProjectSettings(project).hasPlugin())
                            .toList();
            if (!asked.isEmpty()) {
                build = build == null ? new BuildOutline(root) : build;
                outlines.put(goal.name(), build.of(ProjectChoice.of(root, asked)));
            }
        }
        return outlines;
    }

    private Map<String, Object> of(ProjectChoice choice) {
        StartParameter start = root.getGradle().getStartParameter();
        ProjectSettings settings = new ProjectSettings(choice.top());
        Map<String, String> idsByPath = new TreeMap<>();
        ids.forEach((project, id) -> idsByPath.put(project.getPath(), id));
        String buildFile =
                choice.mutated().stream().findFirst().orElse(root).getBuildFile().getName();
        Map<String, Object> description =
                new JsonObject()
                        .with("root", root.getProjectDir())
                        .with("top", ids.get(choice.top()))
                        .with("modules", modules.values())
                        .with("selected", choice.selected().stream().map(ids::get).toList())
                        .with("typed", settings.typed())
                        .with("parameters", ProjectSettings.PARAMETERS.keySet())
                        .with(
                                "fileNames",
                                Map.of(
                                        "module",
                                        buildFile,
                                        "output",
                                        "build",
                                        "settings",
                                        "gradle",
                                        "others",
                                        "gradlew(\\.bat)?|gradle\\.(properties|lockfile)|.*\\.gradle(\\.kts)?"))
                        .with("buildFiles", buildFiles())
                        .with("repository", new File(start.getGradleUserHomeDir(), "caches"))
                        .with("pitAlternatives", PitExtension.ALTERNATIVES)
                        .map();
        return new JsonObject()
                .with("description", description)
                .with(
                        "file",
                        new File(
                                new ProjectCode(choice.top()).buildDirectory(),
                                "mutastic/description.json"))
                .with("ids", idsByPath)
                .with("server", ServerHandover.outline(root))
                .with("refusal", choice.refusal().orElse(null))
                .with("warnings", choice.warnings())
                .with("scopes", choice.scopes())
                .with("fileOptions", GradleWords.fileOptions(start))
                .with(
                        "engineJvmArgs",
                        choice.selected().stream()
                                .flatMap(
                                        project ->
                                                new ProjectSettings(project)
                                                        .arguments("engineJvmArgs").stream())
                                .distinct()
                                .toList())
                .map();
    }

    private Map<String, Object> module(Project project) {
        ProjectCode code = new ProjectCode(project);
        ProjectSettings settings = new ProjectSettings(project);
        List<SourceSet> main = code.sourceSets().stream().filter(SourceSet::isMain).toList();
        List<SourceSet> tests =
                code.sourceSets().stream().filter(set -> !SourceSet.isMain(set)).toList();
        Stream<File> generated =
                main.stream().map(set -> CompiledParts.generatedSources(code.compileTask(set)));
        boolean leftOut = code.unsupportedKind().isPresent() && !settings.flag("skip");
        return new JsonObject()
                .with("id", ids.get(project))
                .with("name", project.getName())
                .with("aliases", List.of(project.getPath()))
                .with("baseDirectory", project.getProjectDir())
                .with("buildDirectory", code.buildDirectory())
                .with("reportsDirectory", new File(code.buildDirectory(), "reports"))
                .with(
                        "sourceEncoding",
                        main.stream()
                                .flatMap(
                                        set ->
                                                Stream.ofNullable(
                                                        code.compileTask(set)
                                                                .getOptions()
                                                                .getEncoding()))
                                .findFirst()
                                .orElse("UTF-8"))
                .with(
                        "sources",
                        Stream.concat(
                                        code.sources(SourceSet.MAIN_SOURCE_SET_NAME).stream(),
                                        generated)
                                .toList())
                .with(
                        "testSources",
                        tests.stream().flatMap(set -> ProjectCode.sources(set).stream()).toList())
                .with("resources", resources(main))
                .with("testResources", resources(tests))
                .with("hasCode", settings.hasPlugin() && (code.hasCode() || leftOut))
                .with("runsInBuild", settings.hasGate())
                .with("uses", code.uses().stream().map(ids::get).toList())
                .with("parents", settings.lineage().skip(1).map(ids::get).toList())
                .with("settings", settings.describe())
                .map();
    }

    /** A folder among them stands for all that is in it. They need not exist. */
    private List<File> buildFiles() {
        Stream<File> shared =
                Stream.of("settings.gradle", "settings.gradle.kts", "gradle", "buildSrc/src")
                        .map(name -> new File(root.getProjectDir(), name));
        return Stream.concat(
                        shared,
                        ids.keySet().stream()
                                .flatMap(
                                        project ->
                                                Stream.of(
                                                        project.getBuildFile(),
                                                        new File(
                                                                project.getProjectDir(),
                                                                "gradle.properties"))))
                .toList();
    }

    private static List<File> resources(List<SourceSet> sets) {
        return sets.stream().flatMap(set -> set.getResources().getSrcDirs().stream()).toList();
    }

    /** As Maven has them, so that a baseline moves between the two. */
    private static String coordinates(Project project) {
        return id(project, project.getName());
    }

    /** A root project need have no group, and Gradle allows more in a name than an id may hold. */
    private static String id(Project project, String name) {
        String group = project.getGroup().toString();
        return Stream.of(group.isEmpty() ? project.getName() : group, name)
                .map(part -> part.replaceAll("[\\s:]", "-"))
                .collect(Collectors.joining(":"));
    }
}
