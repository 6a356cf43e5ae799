package dev.mutastic.gradle;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.artifacts.ProjectDependency;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;

/** What kind of code a project has, and where. */
record ProjectCode(Project project) {
    private static final List<String> ANDROID =
            List.of("com.android.base", "com.android.application", "com.android.library");

    /** As in "It is …". Empty for any project but those kinds. */
    Optional<String> unsupportedKind() {
        if (project.getPluginManager().hasPlugin("org.jetbrains.kotlin.multiplatform")) {
            return Optional.of("a Kotlin Multiplatform project");
        }
        return ANDROID.stream().anyMatch(project.getPluginManager()::hasPlugin)
                        || project.getExtensions().findByName("android") != null
                ? Optional.of("an Android project")
                : Optional.empty();
    }

    boolean isJvm() {
        return project.getPluginManager().hasPlugin("java") && unsupportedKind().isEmpty();
    }

    /** Builds often apply the Java plugin to projects that only hold others. */
    boolean hasCode() {
        return isJvm()
                && (project.getSubprojects().isEmpty()
                        || sources(SourceSet.MAIN_SOURCE_SET_NAME).stream()
                                .anyMatch(
                                        folder ->
                                                folder.isDirectory()
                                                        || folder.toPath()
                                                                .startsWith(
                                                                        buildDirectory()
                                                                                .toPath())));
    }

    File buildDirectory() {
        return project.getLayout().getBuildDirectory().get().getAsFile();
    }

    /** Empty unless it {@link #isJvm}. */
    List<SourceSet> sourceSets() {
        return isJvm()
                ? List.copyOf(project.getExtensions().getByType(SourceSetContainer.class))
                : List.of();
    }

    SourceSet sourceSet(String name) {
        return project.getExtensions().getByType(SourceSetContainer.class).getByName(name);
    }

    List<File> sources(String sourceSet) {
        return isJvm() ? sources(sourceSet(sourceSet)) : List.of();
    }

    /** Of every language. */
    static List<File> sources(SourceSet set) {
        Set<File> folders = new LinkedHashSet<>(set.getAllJava().getSrcDirs());
        if (set.getExtensions().findByName("kotlin") instanceof SourceDirectorySet kotlin) {
            folders.addAll(kotlin.getSrcDirs());
        }
        return List.copyOf(folders);
    }

    JavaCompile compileTask(SourceSet set) {
        return project.getTasks().named(set.getCompileJavaTaskName(), JavaCompile.class).get();
    }

    /** The other projects that any of its source sets depends on directly. */
    List<Project> uses() {
        return sourceSets().stream()
                .flatMap(
                        set ->
                                Stream.of(
                                        set.getCompileClasspathConfigurationName(),
                                        set.getRuntimeClasspathConfigurationName()))
                .flatMap(
                        name ->
                                project
                                        .getConfigurations()
                                        .getByName(name)
                                        .getAllDependencies()
                                        .withType(ProjectDependency.class)
                                        .stream())
                .flatMap(dependency -> Stream.ofNullable(project.findProject(dependency.getPath())))
                .filter(other -> !other.getPath().equals(project.getPath()))
                .distinct()
                .toList();
    }

    /** Directly or not. */
    boolean usesAnyOf(List<Project> others) {
        Set<Project> reached = new HashSet<>();
        Deque<Project> next = new ArrayDeque<>(uses());
        while (!next.isEmpty()) {
            Project used = next.remove();
            if (reached.add(used)) {
                next.addAll(new ProjectCode(used).uses());
            }
        }
        return others.stream().anyMatch(reached::contains);
    }
}
