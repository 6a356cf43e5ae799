package dev.mutastic.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.bundling.AbstractArchiveTask;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.api.tasks.testing.Test;
import org.gradle.jvm.toolchain.JavaCompiler;
import org.jspecify.annotations.Nullable;

/** One project's classes and tests, for its part of the description. */
record CompiledParts(Project project) {
    /** All that the test tasks which count depend on. */
    List<Object> dependencies() {
        if (!code().isJvm()) {
            return List.of();
        }
        List<Object> all = new ArrayList<>();
        // These also compile what a class path leaves out, or has only as a jar.
        Stream.concat(Stream.of(main()), testSets().stream())
                .forEach(set -> all.add(set.getOutput()));
        counted().forEach(task -> all.add(task.getTaskDependencies()));
        all.add(operators());
        return all;
    }

    /** With {@link LateValues}. Null for a project that we cannot test. */
    @Nullable Map<String, Object> describe() {
        if (!code().isJvm()) {
            return null;
        }
        JavaCompiler compiler = code().compileTask(unitTests()).getJavaCompiler().get();
        return new JsonObject()
                .with("main", compilation(main()))
                .with("tests", testSets().stream().map(this::compilation).toList())
                .with("outputs", code().sourceSets().stream().map(this::output).toList())
                .with(
                        "testTasks",
                        counted().stream().map(task -> new TestTaskParts(task).describe()).toList())
                .with("testsOff", counted().stream().noneMatch(TestTaskParts::isUnitTests))
                .with("kotlin", kotlin())
                .with("notices", notices())
                .with("operators", operators())
                .with("jdkVersion", compiler.getMetadata().getLanguageVersion().asInt())
                .with("jdk", compiler.getMetadata().getInstallationPath().getAsFile())
                .map();
    }

    static File generatedSources(JavaCompile task) {
        return task.getOptions()
                .getGeneratedSourceOutputDirectory()
                .orElse(task.getDestinationDirectory())
                .get()
                .getAsFile();
    }

    private ProjectCode code() {
        return new ProjectCode(project);
    }

    private SourceSet main() {
        return code().sourceSet(SourceSet.MAIN_SOURCE_SET_NAME);
    }

    private SourceSet unitTests() {
        return code().sourceSet(SourceSet.TEST_SOURCE_SET_NAME);
    }

    private FileCollection operators() {
        return project.files(
                project.getConfigurations().getByName(MutasticProjectPlugin.OPERATORS));
    }

    private List<SourceSet> testSets() {
        List<File> run =
                counted().stream()
                        .flatMap(task -> task.getTestClassesDirs().getFiles().stream())
                        .toList();
        Stream<SourceSet> others =
                code().sourceSets().stream()
                        .filter(set -> !SourceSet.isMain(set))
                        .filter(
                                set ->
                                        set.getName().equals("testFixtures")
                                                || !Collections.disjoint(
                                                        set.getOutput().getClassesDirs().getFiles(),
                                                        run));
        return Stream.concat(Stream.of(unitTests()), others).distinct().toList();
    }

    /** The test tasks that are turned on, {@code test} first. */
    private List<Test> testTasks() {
        return List.copyOf(project.getTasks().withType(Test.class)).stream()
                .filter(Test::getEnabled)
                .sorted(Comparator.comparing(task -> !TestTaskParts.isUnitTests(task)))
                .toList();
    }

    /** A project that borrows tests says for itself whether other suites count. */
    private List<Test> counted() {
        boolean all =
                project.getRootProject().getAllprojects().stream()
                        .map(ProjectSettings::new)
                        .anyMatch(
                                settings ->
                                        settings.flag("integrationTests")
                                                && (settings.project().equals(project)
                                                        || !settings.text("testsFrom").isEmpty()));
        return testTasks().stream()
                .filter(
                        task ->
                                TestTaskParts.isUnitTests(task)
                                        || (all && task.getTestClassesDirs() != null))
                .toList();
    }

    private List<String> notices() {
        List<Test> counted = counted();
        List<String> notices = new ArrayList<>();
        String others =
                testTasks().stream()
                        .filter(task -> !counted.contains(task))
                        .map(Test::getPath)
                        .collect(Collectors.joining(", "));
        if (!others.isEmpty()) {
            notices.add(
                    "The tests of %s do not count. To let them catch mutants, set mutastic.integrationTests."
                            .formatted(others));
        }
        counted.stream()
                .filter(task -> new TestTaskParts(task).hasOwnFirstAction())
                .forEach(
                        task ->
                                notices.add(
                                        "Mutastic does not run the doFirst actions of %s. If the tests need one, move it into the task's settings or into a task that it depends on."
                                                .formatted(task.getPath())));
        return notices;
    }

    private Map<String, Object> compilation(SourceSet set) {
        JavaCompile task = code().compileTask(set);
        CompileOptions options = task.getOptions();
        List<Object> javac =
                new ArrayList<>(
                        options.getRelease().isPresent()
                                ? List.of("--release", options.getRelease().get().toString())
                                : List.of(
                                        "-source",
                                        task.getSourceCompatibility(),
                                        "-target",
                                        task.getTargetCompatibility()));
        List<?> declared = options.getCompilerArgs();
        if (declared.contains("--release")) {
            javac.clear();
        }
        declared.forEach(argument -> javac.add(new LateValues.Text(argument)));
        options.getCompilerArgumentProviders()
                .forEach(provider -> javac.add(new LateValues.Arguments(provider)));
        return new JsonObject()
                .with("sources", ProjectCode.sources(set))
                .with("resources", List.copyOf(set.getResources().getSrcDirs()))
                .with("classes", set.getOutput().getClassesDirs())
                .with("resourceOutput", set.getOutput().getResourcesDir())
                .with("generatedSources", generatedSources(task))
                .with("classPath", set.getCompileClasspath())
                .with(
                        "processorPath",
                        Objects.requireNonNullElse(options.getAnnotationProcessorPath(), List.of()))
                .with("javacOptions", javac)
                .map();
    }

    private Map<String, Object> output(SourceSet set) {
        return new JsonObject()
                .with(
                        "folders",
                        project.files(
                                set.getOutput().getClassesDirs(),
                                set.getOutput().getResourcesDir(),
                                set.getOutput().getDirs()))
                .with(
                        "jar",
                        project.getTasks().findByName(set.getJarTaskName())
                                        instanceof AbstractArchiveTask jar
                                ? jar.getArchiveFile().get().getAsFile()
                                : null)
                .map();
    }

    /** The compiler of the tests, which a suggested test needs. */
    private Map<String, Object> kotlin() {
        Task task = project.getTasks().findByName(unitTests().getCompileTaskName("kotlin"));
        Configuration compiler = project.getConfigurations().findByName("kotlinCompilerClasspath");
        Object settings = ForeignObjects.property(task, "compilerOptions").orElse(null);
        List<String> options = new ArrayList<>();
        ForeignObjects.texts(settings, "moduleName")
                .forEach(name -> options.addAll(List.of("-module-name", name)));
        ForeignObjects.texts(settings, "jvmTarget", "target")
                .forEach(target -> options.addAll(List.of("-jvm-target", target)));
        ForeignObjects.texts(settings, "languageVersion", "version")
                .forEach(version -> options.addAll(List.of("-language-version", version)));
        ForeignObjects.texts(settings, "apiVersion", "version")
                .forEach(version -> options.addAll(List.of("-api-version", version)));
        ForeignObjects.texts(settings, "optIn")
                .forEach(annotation -> options.add("-opt-in=" + annotation));
        options.addAll(ForeignObjects.texts(settings, "freeCompilerArgs"));
        return new JsonObject()
                .with(
                        "jars",
                        compiler == null
                                ? List.of()
                                : compiler.getIncoming()
                                        .artifactView(view -> view.setLenient(true))
                                        .getFiles())
                .with("options", options)
                .map();
    }
}
