package dev.mutastic.session.settings;

import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.core.incremental.cache.OtherModule;
import dev.mutastic.core.incremental.cache.StoredEventsFile;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Says where a module's verdicts are kept, and hashes what they depend on besides the project's
 * code. The choice of mutants is no part of that, and neither is any absolute path.
 */
public final class Caches {
    /** These change what any JVM does, whether or not the build sets them. */
    private static final Set<String> JVM_VARIABLES =
            Set.of(
                    "JAVA_TOOL_OPTIONS",
                    "JDK_JAVA_OPTIONS",
                    "_JAVA_OPTIONS",
                    "TZ",
                    "LANG",
                    "LC_ALL");

    /** Maven's own, which the command line passes on to the tests. */
    private static final Set<String> IDLE_PROPERTIES = Set.of("maven.repo.local", "style.color");

    private Caches() {}

    public static CacheSettings of(
            Project project,
            Path root,
            BuildInputs inputs,
            EngineSettings engine,
            List<TestSetup> setups) {
        PortablePaths places = new PortablePaths(root, inputs.repository());
        List<Path> built = project.modules().stream().map(ProjectModule::buildDirectory).toList();
        Digest digest =
                new Digest()
                        .add(
                                "mutastic",
                                List.of(inputs.version(), Identities.hash(inputs.ownJars())))
                        .add(
                                "machine",
                                List.of(
                                        System.getProperty("os.name"),
                                        System.getProperty("os.arch"),
                                        Locale.getDefault().toString(),
                                        TimeZone.getDefault().getID()))
                        .add(
                                "engine",
                                List.of(
                                        Double.toString(engine.timeoutFactor()),
                                        Boolean.toString(engine.skipFailingTests())));
        setups.forEach(setup -> add(setup, places, built, digest));
        return new CacheSettings(folder(root), root, digest.finish());
    }

    /** Needs no compiled class, and creates no folder. */
    public static StoredEventsFile transcript(ProjectModule module, Notices notices) {
        return new StoredEventsFile(
                new StateFolder(module.root()).path().resolve("cache"), module.id(), notices);
    }

    private static Path folder(Path root) {
        StateFolder state = new StateFolder(root);
        try {
            return state.create().resolve("cache");
        } catch (IOException unwritable) {
            // The cache says so when it comes to write.
            return state.path().resolve("cache");
        }
    }

    private static void add(
            TestSetup setup, PortablePaths places, List<Path> built, Digest digest) {
        digest.add("jdk", List.of(release(setup.java())))
                .add("arguments", places.hide(setup.jvmArguments().stream()))
                .add(
                        "properties",
                        places.hide(
                                entries(
                                        setup.systemProperties(),
                                        name -> !IDLE_PROPERTIES.contains(name))))
                .add(
                        "variables",
                        places.hide(entries(setup.environment(), name -> isDeclared(name, setup))))
                .add("provider", places.hide(entries(setup.providerProperties(), name -> true)))
                .add("methods", setup.methodPatterns())
                .add(
                        "execution",
                        places.hide(
                                Stream.of(
                                                setup.name(),
                                                setup.workingDirectory(),
                                                setup.runOrder(),
                                                setup.modular(),
                                                setup.enableAssertions(),
                                                setup.reuseForks(),
                                                setup.rules())
                                        .map(String::valueOf)));
        for (Path entry : libraries(setup)) {
            digest.add("library", List.of(String.valueOf(entry.getFileName())));
            if (isModule(entry, built)) {
                digest.add("module", List.of(OtherModule.hashOf(entry)));
            } else if (!entry.startsWith(places.repository())
                    || entry.toString().contains("SNAPSHOT")) {
                digest.addContents("contents", entry);
            } else {
                // A release is not packed anew by each build, so all its bytes count.
                digest.addBytes("release", entry);
            }
        }
    }

    private static boolean isModule(Path entry, List<Path> buildFolders) {
        return buildFolders.contains(entry.getParent())
                && (Files.isDirectory(entry) || entry.toString().endsWith(".jar"));
    }

    /** All that tests load but the project's folders, whose classes report what runs. */
    private static List<Path> libraries(TestSetup setup) {
        // Unlike the class path, this has what goes on the module path.
        String testPath = setup.systemProperties().getOrDefault("surefire.test.class.path", "");
        return Stream.of(
                        setup.classPath().stream(),
                        setup.projectRoots().stream(),
                        Stream.of(testPath.split(File.pathSeparator))
                                .filter(entry -> !entry.isEmpty())
                                .map(Path::of))
                .flatMap(Function.identity())
                .distinct()
                .filter(
                        entry ->
                                Files.isRegularFile(entry) || !setup.projectRoots().contains(entry))
                .toList();
    }

    private static boolean isDeclared(String variable, TestSetup setup) {
        return JVM_VARIABLES.contains(variable)
                || (!variable.equals("JAVA_HOME")
                        && !Objects.equals(
                                System.getenv(variable), setup.environment().get(variable)));
    }

    private static Stream<String> entries(Map<String, String> values, Predicate<String> counts) {
        return new TreeMap<>(values)
                .entrySet().stream()
                        .filter(each -> counts.test(each.getKey()))
                        .map(Object::toString);
    }

    /** A JDK names its vendor and version in this file; Java 8 has it above its {@code jre}. */
    private static String release(Path java) {
        try {
            Path home = java.toRealPath().resolveSibling("..");
            Path own = home.resolve("release");
            return Files.readString(Files.exists(own) ? own : home.resolve("../release"));
        } catch (IOException none) {
            return java + " " + java.toFile().lastModified();
        }
    }
}
