package dev.mutastic.maven.settings;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.model.Profile;
import org.jspecify.annotations.Nullable;

/**
 * What Maven was told on its command line that decides what is built and tested.
 *
 * @param directory where Maven was started
 * @param settingsFolders where Maven finds settings and toolchains by itself
 * @param jvmCommand the main class and the arguments of Maven's JVM
 */
record MavenOptions(
        MavenExecutionRequest request,
        Path directory,
        List<Path> settingsFolders,
        String jvmCommand) {
    /** They set up Maven's output, downloads and own folders. */
    private static final Pattern OF_MAVEN_ITSELF =
            Pattern.compile(
                    "(style|jansi|mvnd|aether|session|org\\.slf4j\\.simpleLogger"
                            + "|maven\\.(wagon|resolver|artifact|logger|installation|user|project))\\..*");

    static MavenOptions of(MavenExecutionRequest request) {
        return new MavenOptions(
                request,
                Path.of(System.getProperty("user.dir")),
                List.of(
                        Path.of(System.getProperty("user.home"), ".m2"),
                        Path.of(System.getProperty("maven.conf", "conf"))),
                System.getProperty("sun.java.command", ""));
    }

    /** All but {@code -P} and {@code -D}, an argument each. */
    List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        add(arguments, "-f", file(request.getPom(), "pom.xml", List.of(directory)));
        add(arguments, "-s", settings(request.getUserSettingsFile(), "settings.xml"));
        add(arguments, "-gs", settings(request.getGlobalSettingsFile(), "settings.xml"));
        add(arguments, "-t", settings(request.getUserToolchainsFile(), "toolchains.xml"));
        add(arguments, "-gt", settings(request.getGlobalToolchainsFile(), "toolchains.xml"));
        String modules =
                withNegated(request.getSelectedProjects().stream(), request.getExcludedProjects())
                        .collect(Collectors.joining(","));
        add(arguments, "-pl", Optional.of(modules).filter(list -> !list.isEmpty()));
        add(arguments, "-rf", Optional.ofNullable(request.getResumeFrom()));
        arguments.addAll(
                switch (String.valueOf(request.getMakeBehavior())) {
                    case MavenExecutionRequest.REACTOR_MAKE_UPSTREAM -> List.of("-am");
                    case MavenExecutionRequest.REACTOR_MAKE_DOWNSTREAM -> List.of("-amd");
                    case MavenExecutionRequest.REACTOR_MAKE_BOTH -> List.of("-am", "-amd");
                    default -> List.of();
                });
        if (!request.isRecursive()) {
            arguments.add("-N");
        }
        return arguments;
    }

    /** The request also lists the profiles that the settings activate, which need no mention. */
    List<String> profiles() {
        Set<String> inSettings =
                request.getProfiles().stream().map(Profile::getId).collect(Collectors.toSet());
        return withNegated(
                        request.getActiveProfiles().stream()
                                .filter(id -> !inSettings.contains(id) || mayBeTyped(id)),
                        request.getInactiveProfiles())
                .toList();
    }

    /** Not those from {@code .mvn/maven.config} or an extension, which every build gets again. */
    Map<String, String> properties() {
        Map<String, String> typed = new TreeMap<>();
        request.getUserProperties().stringPropertyNames().stream()
                .filter(name -> mayBeTyped(name) && !OF_MAVEN_ITSELF.matcher(name).matches())
                .forEach(name -> typed.put(name, request.getUserProperties().getProperty(name)));
        return typed;
    }

    /** The JVM of a daemon or an IDE was started with other arguments, and rules nothing out. */
    private boolean mayBeTyped(String word) {
        boolean ofThisBuild =
                !request.getGoals().isEmpty()
                        && List.of(jvmCommand.split(" ")).containsAll(request.getGoals());
        return !ofThisBuild
                || Pattern.compile("(-[DP]|[^\\w.-])" + Pattern.quote(word) + "(?![\\w.-])")
                        .matcher(jvmCommand)
                        .find();
    }

    private Optional<String> settings(@Nullable File file, String usualName) {
        return file(file, usualName, settingsFolders);
    }

    /** None for a file that Maven finds by itself. */
    private Optional<String> file(@Nullable File file, String usualName, List<Path> usualFolders) {
        return Optional.ofNullable(file)
                .filter(File::isFile)
                .map(each -> directory.resolve(each.toPath()).normalize())
                .filter(
                        path ->
                                usualFolders.stream()
                                        .noneMatch(
                                                folder ->
                                                        folder.resolve(usualName)
                                                                .normalize()
                                                                .equals(path)))
                .map(path -> path.startsWith(directory) ? directory.relativize(path) : path)
                .map(path -> path.toString().replace(File.separatorChar, '/'));
    }

    private static void add(List<String> arguments, String option, Optional<String> value) {
        value.ifPresent(text -> arguments.addAll(List.of(option, text)));
    }

    private static Stream<String> withNegated(Stream<String> chosen, List<String> leftOut) {
        return Stream.concat(chosen, leftOut.stream().map(name -> "!" + name));
    }
}
