package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/**
 * Hashes of what a suite runs in, with no absolute path in them.
 *
 * @param dependencies the jars on the class path, in order
 * @param jdk the release of the tests' JDK
 * @param settings Surefire's
 */
public record EnvironmentHashes(String dependencies, String jdk, String settings) {
    private static final Pattern JAR_FOLDER =
            Pattern.compile("[/\\\\][^:;,=]*[/\\\\](?=[^:;,=/\\\\]*\\.jar)");

    public static EnvironmentHashes of(TestSetup setup) {
        List<String> jars =
                setup.classPath().stream()
                        .filter(Files::isRegularFile)
                        .filter(jar -> !setup.projectRoots().contains(jar))
                        .map(EnvironmentHashes::contents)
                        .toList();
        List<String> settings = new ArrayList<>(setup.jvmArguments());
        settings.addAll(entries(setup.systemProperties()));
        settings.addAll(entries(setup.providerProperties()));
        settings.addAll(setup.methodPatterns());
        settings.add(setup.runOrder() + setup.enableAssertions() + setup.reuseForks());
        // The folders differ from one machine to the next.
        for (Path entry : setup.classPath()) {
            if (!Files.isRegularFile(entry)) {
                settings.replaceAll(word -> word.replace(entry.toString(), "<folder>"));
            }
        }
        String home = setup.workingDirectory().toString();
        settings.replaceAll(word -> JAR_FOLDER.matcher(word.replace(home, ".")).replaceAll(""));
        return new EnvironmentHashes(Sha.of(jars), release(setup.java()), Sha.of(settings));
    }

    private static List<String> entries(Map<String, String> properties) {
        return new TreeMap<>(properties)
                .entrySet().stream()
                        .filter(entry -> !isOfThisRun(entry.getKey()))
                        .map(Map.Entry::toString)
                        .toList();
    }

    private static boolean isOfThisRun(String property) {
        return property.startsWith("mutastic.")
                || List.of(
                                "basedir",
                                "user.dir",
                                "localRepository",
                                "maven.repo.local",
                                "style.color")
                        .contains(property);
    }

    private static String contents(Path file) {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return Sha.of(jar.stream().map(entry -> entry.getName() + entry.getCrc()).toList());
        } catch (IOException notAJar) {
            return bytesOr(file, String.valueOf(file.getFileName()));
        }
    }

    private static String release(Path java) {
        try {
            return bytesOr(java.toRealPath().resolveSibling("../release"), java.toString());
        } catch (IOException onThePath) {
            return java.toString();
        }
    }

    private static String bytesOr(Path file, String otherwise) {
        try {
            return Sha.of(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            return otherwise;
        }
    }
}
