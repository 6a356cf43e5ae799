package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.agent.InputKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Today's answer to each {@link Input}, as a hash that is worked out once. What is absent has the
 * hash 0, so that a name which a test makes up anew each time changes no sum. Thread-safe.
 */
public final class Inputs {
    static final long ABSENT = 0;

    private static final String HOME = "~/";

    /** Options that have code run before the worker does. Mockito's agent only keeps a handle. */
    private static final Pattern RUNS_EARLY =
            Pattern.compile(
                    "-javaagent:(?!\\S*(mockito-core|byte-buddy-agent))|-agent(lib|path):|-Xrun|^@"
                            + "|-Djava\\.(system\\.class\\.loader|security\\.(?!egd|manager=(dis)?allow))");

    private static final boolean WINDOWS = File.separatorChar == '\\';

    private final Path root;
    private final Path givenRoot;
    private final Path home = Path.of(System.getProperty("user.home"));
    private final List<TestSetup> setups;
    private final Map<Input, Long> hashes = new ConcurrentHashMap<>();

    private final List<Path> rebuilt;
    private @Nullable TrackedResources resources;

    /**
     * @param rebuilt the folders and jars, besides the project's own, whose resources are inputs
     */
    public Inputs(Path root, List<Path> rebuilt, List<TestSetup> setups) {
        this.rebuilt = rebuilt;
        this.root = FilePaths.real(root);
        this.givenRoot = root.toAbsolutePath();
        this.setups = setups;
    }

    /** The inputs that a worker's report of one stands for, with no trace of the checkout. */
    List<Input> named(InputKind kind, String name) {
        if (kind == InputKind.RESOURCE) {
            return asInputs(resources().named(name));
        }
        Input asked = new Input(kind, name);
        if (!asked.isFile()) {
            return List.of(asked);
        }
        try {
            return pathsOf(Path.of(name)).map(path -> new Input(kind, path)).toList();
        } catch (InvalidPathException noFile) {
            return List.of();
        }
    }

    /** The resources that may have been read before the worker could note it. */
    List<Input> readUnseen() {
        boolean early =
                setups.stream().flatMap(TestSetup::jvmOptions).anyMatch(RUNS_EARLY.asPredicate());
        return early ? asInputs(resources().names()) : List.of();
    }

    long hashOf(Input input) {
        return hashes.computeIfAbsent(
                input,
                unused -> {
                    String answer = answerTo(input);
                    return answer.isEmpty() ? ABSENT : Hashes.ofAll(input.key(), answer);
                });
    }

    /** Those of the inputs, given as hashes by their keys, that hash differently today. */
    public List<Input> changedSince(Map<String, Long> stored) {
        List<Input> changed = new ArrayList<>();
        new TreeMap<>(stored)
                .forEach(
                        (key, hash) -> {
                            if (ProjectPart.parse(key) instanceof Input input
                                    && hashOf(input) != hash) {
                                changed.add(input);
                            }
                        });
        return changed;
    }

    /**
     * An absolute path near the project may be fixed, or may move with the checkout. There is no
     * telling which, so it counts under both names.
     */
    private Stream<String> pathsOf(Path asked) {
        if (!asked.isAbsolute()) {
            return setups.stream()
                    .map(setup -> normal(FilePaths.real(setup.workingDirectory()).resolve(asked)))
                    .map(file -> nameOf(root, file))
                    .distinct();
        }
        Path file = normal(asked);
        if (file.startsWith(root) || file.startsWith(givenRoot)) {
            return Stream.of(nameOf(file.startsWith(root) ? root : givenRoot, file));
        }
        String whole = file.startsWith(home) ? HOME + nameOf(home, file) : file.toString();
        boolean beside =
                !root.startsWith(file)
                        && root.getNameCount() > 0
                        && file.startsWith(root.getRoot().resolve(root.getName(0)));
        return beside ? Stream.of(whole, nameOf(root, file)) : Stream.of(whole);
    }

    /** Empty for what is absent. */
    private String answerTo(Input input) {
        String name = input.name();
        return switch (input.kind()) {
            case PRESENCE, SIZE, MODIFIED, CONTENTS, LISTING -> {
                boolean atHome = name.startsWith(HOME);
                yield about(input.kind(), atHome ? home : root, atHome ? name.substring(2) : name);
            }
            case RESOURCE -> join(resources().hashesOf(name).stream());
            case VARIABLE -> join(variables().map(each -> each.get(name)).filter(v -> v != null));
            case VARIABLE_NAMES -> join(variables().map(Map::keySet));
            case ALL_VARIABLES -> join(variables());
            case CLASS -> classFile(InputKind.PRESENCE, name);
            case LINES -> classFile(InputKind.CONTENTS, name);
            case DATE -> LocalDate.now(ZoneId.systemDefault()).toString();
            // No other run gets this answer, so nothing that rests on it is reused.
            case PROCESS, SERVER, NATIVE -> UUID.randomUUID().toString();
        };
    }

    private synchronized TrackedResources resources() {
        if (resources == null) {
            Stream<Path> own = setups.stream().flatMap(setup -> setup.projectRoots().stream());
            resources =
                    new TrackedResources(Stream.concat(own, rebuilt.stream()).distinct().toList());
        }
        return resources;
    }

    private static List<Input> asInputs(List<String> resources) {
        return resources.stream().map(name -> new Input(InputKind.RESOURCE, name)).toList();
    }

    private Stream<SortedMap<String, String>> variables() {
        return setups.stream().map(TestSetup::environment).distinct().map(this::portable);
    }

    private SortedMap<String, String> portable(Map<String, String> variables) {
        SortedMap<String, String> sorted =
                new TreeMap<>(WINDOWS ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder());
        variables.forEach(
                (name, value) -> sorted.put(name, "=" + value.replace(root.toString(), "\0")));
        return sorted;
    }

    private String classFile(InputKind kind, String className) {
        String file = className.replace('.', '/') + ".class";
        return join(
                setups.stream()
                        .flatMap(setup -> setup.projectRoots().stream())
                        .distinct()
                        .map(
                                folder ->
                                        Files.isRegularFile(folder) && kind == InputKind.CONTENTS
                                                ? about(kind, folder, "")
                                                : about(kind, folder, file)));
    }

    private static String about(InputKind kind, Path from, String name) {
        try {
            Path path = from.resolve(name);
            File file = path.toFile();
            String link = Files.isSymbolicLink(path) ? "link " + Files.readSymbolicLink(path) : "";
            if (!file.exists()) {
                return link;
            }
            String type = link + file.isFile() + file.isDirectory() + file.canRead();
            String rights = type + file.canWrite() + file.canExecute();
            String size = file.isFile() ? rights + file.length() : rights;
            return switch (kind) {
                case SIZE -> size;
                case MODIFIED -> size + "/" + file.lastModified();
                case CONTENTS -> file.isFile() ? type + Hashes.ofFile(path) : type;
                case LISTING -> type + namesIn(file);
                default -> rights;
            };
        } catch (IOException unreadable) {
            return "unreadable";
        } catch (InvalidPathException noFile) {
            return "";
        }
    }

    private static List<String> namesIn(File folder) {
        return Stream.ofNullable(folder.list()).flatMap(Stream::of).sorted().toList();
    }

    private static String join(Stream<?> values) {
        return String.join("", values.map(String::valueOf).toList());
    }

    private static String nameOf(Path from, Path file) {
        String name = FilePaths.relative(from, file);
        return name.isEmpty() ? "." : name;
    }

    /** Where {@code ..} leads depends on the links before it. */
    private static Path normal(Path file) {
        return file.toString().contains("..") ? FilePaths.real(file) : file.normalize();
    }
}
