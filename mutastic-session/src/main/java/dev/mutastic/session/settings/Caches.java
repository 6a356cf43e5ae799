package dev.mutastic.session.settings;

import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.core.incremental.FilePaths;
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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

    private final PortablePaths places;
    private final List<Path> built;

    /** By their names on the console, with a cause before its effects. */
    private final Map<String, Digest> digests = new LinkedHashMap<>();

    private final Set<Path> rebuilt = new LinkedHashSet<>();

    private Caches(PortablePaths places, List<Path> built) {
        this.places = places;
        this.built = built;
    }

    public static CacheSettings of(
            Project project,
            Path root,
            BuildInputs inputs,
            EngineSettings engine,
            List<TestSetup> setups) {
        PortablePaths places = new PortablePaths(root, inputs.repository());
        List<Path> built = project.modules().stream().map(ProjectModule::buildDirectory).toList();
        Caches caches = new Caches(places, built);
        caches.add("Mutastic", Stream.of(inputs.version(), Identities.hash(inputs.ownJars())));
        caches.add(
                "the operating system", Stream.of("os.name", "os.arch").map(System::getProperty));
        caches.add("the locale", Stream.of(Locale.getDefault()));
        caches.add("the time zone", Stream.of(TimeZone.getDefault().getID()));
        caches.add("the setting timeoutFactor", Stream.of(engine.timeoutFactor()));
        caches.add("the setting skipFailingTests", Stream.of(engine.skipFailingTests()));
        setups.forEach(caches::add);
        Map<String, String> environment = new LinkedHashMap<>();
        caches.digests.forEach((name, digest) -> environment.put(name, digest.finish()));
        return new CacheSettings(folder(root), root, environment, List.copyOf(caches.rebuilt));
    }

    /** Needs no compiled class, and creates no folder. */
    public static StoredEventsFile transcript(ProjectModule module, Notices notices) {
        return new StoredEventsFile(
                new StateFolder(module.root()).path().resolve("cache"), module.id(), notices);
    }

    public static Path adviceFile(ProjectModule module) {
        return StoredEventsFile.beside(folder(module.root()), module.id(), "advice.json");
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

    private void add(TestSetup setup) {
        String execution = setup.name();
        add("the JDK", Stream.of(release(setup.java())));
        List<Path> libraries = libraries(setup);
        libraries.forEach(this::addLibrary);
        add("the class path", libraries.stream().map(Path::getFileName));
        add("the JVM's arguments", setup.jvmArguments().stream());
        addEach(
                "the system property ",
                execution,
                setup.systemProperties(),
                name -> !IDLE_PROPERTIES.contains(name));
        addEach("the variable ", execution, setup.environment(), name -> isDeclared(name, setup));
        addEach("the test setting ", execution, setup.providerProperties(), name -> true);
        add("the choice of test methods", setup.methodPatterns().stream());
        add(
                "the test execution " + execution,
                Stream.of(
                        setup.workingDirectory(),
                        setup.runOrder(),
                        setup.modular(),
                        setup.enableAssertions(),
                        setup.reuseForks(),
                        setup.rules()));
    }

    private void addLibrary(Path entry) {
        String name =
                entry.startsWith(places.root()) && Files.isDirectory(entry)
                        ? FilePaths.relative(places.root(), entry)
                        : String.valueOf(entry.getFileName());
        Digest digest = digestOf("the dependency " + name);
        if (isModule(entry, built)) {
            digest.add("module", List.of(OtherModule.hashOf(entry)));
            rebuilt.add(entry);
        } else if (!entry.startsWith(places.repository())
                || entry.toString().contains("SNAPSHOT")) {
            digest.addCode("contents", entry);
            rebuilt.add(entry);
        } else {
            // A release is not packed anew by each build, so all its bytes count.
            digest.addBytes("release", entry);
        }
    }

    private void addEach(
            String kind, String execution, Map<String, String> values, Predicate<String> counts) {
        new TreeMap<>(values)
                .forEach(
                        (name, value) -> {
                            if (counts.test(name)) {
                                add(kind + name, Stream.of(execution, value));
                            }
                        });
    }

    /** The leading word keeps the lists of two executions apart when one is empty. */
    private void add(String name, Stream<?> values) {
        digestOf(name)
                .add(
                        "values",
                        places.hide(Stream.concat(Stream.of(""), values.map(String::valueOf))));
    }

    private Digest digestOf(String name) {
        return digests.computeIfAbsent(name, unused -> new Digest());
    }

    private static boolean isModule(Path entry, List<Path> buildFolders) {
        return buildFolders.stream().anyMatch(entry::startsWith)
                && (Files.isDirectory(entry) || entry.toString().endsWith(".jar"));
    }

    /** All that tests load but the project's folders, whose classes report what runs. */
    private static List<Path> libraries(TestSetup setup) {
        // Unlike the class path, this has what goes on the module path.
        String testPath = setup.systemProperties().getOrDefault("surefire.test.class.path", "");
        return Stream.of(
                        setup.classPath().stream(),
                        setup.projectRoots().stream(),
                        setup.modulePath().stream(),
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
