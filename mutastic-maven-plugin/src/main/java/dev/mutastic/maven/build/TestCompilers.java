package dev.mutastic.maven.build;

import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.MojoExecution;

/** Reads how a module's tests are compiled, so that a suggested test is compiled the same way. */
public record TestCompilers(Build build, TestLifecycle lifecycle) {
    public SuggestSettings settings(Duration budget) {
        return new SuggestSettings(budget, this::javac, this::kotlin);
    }

    /** The options that the main code is compiled with, without any path of classes. */
    public List<String> mainJavac() {
        return javac("compile");
    }

    /** The same for the tests. */
    public List<String> javac() {
        return javac("testCompile");
    }

    private List<String> javac(String goal) {
        List<String> options = new ArrayList<>();
        lifecycle
                .last("maven-compiler-plugin", goal)
                .map(this::configuration)
                .ifPresent(pom -> addJavac(pom, options));
        return options;
    }

    private void addJavac(PluginConfiguration pom, List<String> options) {
        Optional<String> release = pom.text("testRelease").or(() -> pom.text("release"));
        add("--release", release, options);
        if (release.isEmpty()) {
            add("-source", pom.text("testSource").or(() -> pom.text("source")), options);
            add("-target", pom.text("testTarget").or(() -> pom.text("target")), options);
        }
        if (pom.flag("parameters", false)) {
            options.add("-parameters");
        }
        if (pom.flag("enablePreview", false)) {
            options.add("--enable-preview");
        }
        if (pom.flag("failOnWarning", false)) {
            options.add("-Werror");
        }
        pom.text("proc").filter("none"::equals).ifPresent(none -> options.add("-proc:none"));
        add("-processor", joined(pom.items("annotationProcessors").stream(), ","), options);
        add("-processorpath", processorPath(pom), options);
        options.addAll(pom.items("compilerArgs"));
        pom.text("testCompilerArgument")
                .or(() -> pom.text("compilerArgument"))
                .ifPresent(options::add);
    }

    private Optional<String> processorPath(PluginConfiguration pom) {
        List<Dependency> processors = new ArrayList<>();
        for (PluginConfiguration path : pom.objects("annotationProcessorPaths")) {
            String group = path.text("groupId").orElse("");
            String artifact = path.text("artifactId").orElse("");
            Dependency processor =
                    dependency(
                            group,
                            artifact,
                            path.text("version").orElseGet(() -> managed(group, artifact)));
            path.text("classifier").ifPresent(processor::setClassifier);
            processors.add(processor);
        }
        return joined(
                new RepositoryLibraries(build)
                        .withDependencies(processors).stream().map(jar -> jar.file().toString()),
                File.pathSeparator);
    }

    private String managed(String group, String artifact) {
        return Stream.ofNullable(build.project().getDependencyManagement())
                .flatMap(management -> management.getDependencies().stream())
                .filter(each -> each.getGroupId().equals(group))
                .filter(each -> each.getArtifactId().equals(artifact))
                .map(Dependency::getVersion)
                .findFirst()
                .orElse("");
    }

    private SuggestSettings.Kotlin kotlin() {
        return lifecycle
                .last("kotlin-maven-plugin", "test-compile")
                .map(this::kotlin)
                .orElseGet(SuggestSettings.PLAIN.kotlin());
    }

    /** The plugin's own dependencies hold its compiler, and the build has fetched them already. */
    private SuggestSettings.Kotlin kotlin(MojoExecution step) {
        PluginConfiguration pom = configuration(step);
        List<String> options = new ArrayList<>();
        add("-module-name", pom.text("testModuleName").or(() -> pom.text("moduleName")), options);
        add("-jvm-target", pom.text("jvmTarget"), options);
        add("-language-version", pom.text("languageVersion"), options);
        add("-api-version", pom.text("apiVersion"), options);
        options.addAll(pom.items("args"));
        Dependency compiler = dependency(step.getGroupId(), "kotlin-compiler", step.getVersion());
        return new SuggestSettings.Kotlin(
                new RepositoryLibraries(build)
                        .withDependencies(List.of(compiler)).stream().map(Library::file).toList(),
                options);
    }

    private PluginConfiguration configuration(MojoExecution step) {
        return PluginConfiguration.of(step, build.compiledProject(), build.session().clone());
    }

    private static Dependency dependency(String group, String artifact, String version) {
        Dependency dependency = new Dependency();
        dependency.setGroupId(group);
        dependency.setArtifactId(artifact);
        dependency.setVersion(version);
        return dependency;
    }

    private static Optional<String> joined(Stream<String> items, String separator) {
        return Optional.of(items.collect(Collectors.joining(separator)))
                .filter(text -> !text.isEmpty());
    }

    private static void add(String option, Optional<String> value, List<String> options) {
        value.ifPresent(text -> options.addAll(List.of(option, text.strip())));
    }
}
