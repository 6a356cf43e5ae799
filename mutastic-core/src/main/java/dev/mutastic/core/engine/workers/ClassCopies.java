package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.instrument.Hooks;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.CopyReports;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Where else than in their files the tests get the module's classes, as {@link CopyReports} tell.
 * Every later {@link StandInFolder} covers those places too. Thread-safe.
 */
public final class ClassCopies {
    private volatile long startMillis = System.currentTimeMillis();
    private final Set<Integer> heard = new HashSet<>();
    private final Map<Path, List<ClassCopy>> copies = new HashMap<>();
    private final Map<Path, ClassArchive> archives = new HashMap<>();
    private final Map<Path, String> obstacles = new HashMap<>();

    /** By the hash of the JDK's class, for each JDK of a child JVM that starts a process. */
    private final Map<Integer, byte[]> processClasses = new HashMap<>();

    /**
     * The class files that tests get in a rewritten jar, or that a program gets by another path.
     */
    private final Set<Path> moved = new HashSet<>();

    private volatile boolean moves = true;
    private volatile int learned;

    ClassCopies() {}

    /** No test has run before now. */
    void begin() {
        startMillis = System.currentTimeMillis();
    }

    /** Repeats a run that finds copies, until it has had stand-ins for all that it finds. */
    public <R> R untilKnown(Supplier<R> run) {
        for (int round = 1; ; round++) {
            int before = learned;
            R result = run.get();
            if (learned == before || round == Tuning.MOST_SEARCHES_FOR_COPIES) {
                return result;
            }
        }
    }

    /**
     * The same for stand-ins that equal their originals. A test that fails on those minds a jar's
     * checksum or a file's path, and would seem to catch every mutant. Then neither is changed.
     */
    public <R> R untilHarmless(Supplier<R> run, ToIntFunction<R> failures) {
        R with = untilKnown(run);
        if (failures.applyAsInt(with) == 0 || !movesAny()) {
            return with;
        }
        moves = false;
        R without = run.get();
        moves = failures.applyAsInt(without) >= failures.applyAsInt(with);
        return moves ? with : without;
    }

    /** Those of the class files that this jar holds. One that a test has made does not count. */
    public synchronized List<Path> heldBy(Path jar, Collection<Path> classFiles) {
        if (jar.toFile().lastModified() > startMillis) {
            return List.of();
        }
        List<Path> held =
                archives
                        .computeIfAbsent(jar, unused -> ClassArchive.read(jar, classFiles))
                        .entries()
                        .stream()
                        .map(ClassArchive.Entry::classFile)
                        .toList();
        if (moved.addAll(held)) {
            learned = learned + 1;
        }
        return held;
    }

    /** Why a test gets this class and cannot be given its mutants. */
    public synchronized Optional<String> obstacle(Path classFile) {
        if (!moves && moved.contains(classFile)) {
            return Optional.of(
                    "a test reads its class from a jar or through another program, and fails on any copy of that file");
        }
        return Optional.ofNullable(obstacles.get(classFile));
    }

    public synchronized boolean hasObstacles() {
        return !obstacles.isEmpty() || !moves;
    }

    boolean moves() {
        return moves;
    }

    synchronized List<ClassCopy> of(Path classFile) {
        return List.copyOf(copies.getOrDefault(classFile, List.of()));
    }

    synchronized List<ClassArchive> holding(Collection<Path> classFiles) {
        return archives.values().stream().filter(jar -> moves && jar.holdsAny(classFiles)).toList();
    }

    synchronized Map<Integer, byte[]> processClasses() {
        return Map.copyOf(processClasses);
    }

    synchronized void read(Path log, Collection<Path> classFiles) throws IOException {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(log)))) {
            while (in.available() > 0) {
                String source = in.readUTF();
                byte[] bytes = new byte[in.readInt()];
                in.readFully(bytes);
                if (bytes.length == 0) {
                    hearOfFile(Path.of(source), classFiles);
                } else if (heard.add(Arrays.hashCode(bytes))) {
                    hearOfClass(source, bytes, classFiles);
                }
            }
        } catch (EOFException killed) {
            // A JVM was ended in the middle of its last report.
        }
    }

    private synchronized boolean movesAny() {
        return moves && !moved.isEmpty();
    }

    private void hearOfFile(Path file, Collection<Path> classFiles) throws IOException {
        if (!file.toString().endsWith(".class")) {
            heldBy(file, classFiles);
            return;
        }
        for (Path classFile : classFiles) {
            if (classFile.endsWith(file.getFileName()) && Files.isSameFile(classFile, file)) {
                moved.add(classFile);
            }
        }
    }

    private void hearOfClass(String source, byte[] bytes, Collection<Path> classFiles)
            throws IOException {
        String name = ClassCopy.nameOf(bytes);
        if (name.equals(ClassStandIns.PROCESS)) {
            processClasses.put(
                    Arrays.hashCode(bytes), Hooks.addForChild(name.replace('/', '.'), bytes));
            learned = learned + 1;
            return;
        }
        // What reports its sites was made from a stand-in.
        if (new String(bytes, StandardCharsets.ISO_8859_1).contains("java/mutastic/")) {
            return;
        }
        for (Path classFile : classFiles) {
            if (classFile.endsWith(name.substring(name.lastIndexOf('/') + 1) + ".class")) {
                compare(classFile, source, bytes);
            }
        }
    }

    private void compare(Path classFile, String source, byte[] bytes) throws IOException {
        byte[] compiled = Files.readAllBytes(classFile);
        String name = ClassCopy.nameOf(bytes);
        boolean sameName = name.equals(ClassCopy.nameOf(compiled));
        Optional<ClassCopy> copy = ClassCopy.of(compiled, bytes);
        String from = source.isEmpty() ? "" : " from " + jarOrFolder(source);
        if (sameName && copy.isPresent()) {
            copies.computeIfAbsent(classFile, unused -> new ArrayList<>()).add(copy.get());
            learned = learned + 1;
        } else if (sameName) {
            obstacles.put(
                    classFile,
                    "a test runs a copy of its class"
                            + from
                            + " that has other code; if that is out of date, build it again");
        } else if (copy.isPresent() && source.contains(".jar")) {
            // It may as well be a library that the class was taken from, which an edit leaves
            // alone.
            obstacles.put(
                    classFile,
                    "a test runs the same code as "
                            + name.replace('/', '.')
                            + from
                            + ", which may be a renamed copy");
        }
    }

    /** Without its path, which differs from machine to machine. */
    private static String jarOrFolder(String url) {
        return url.replaceFirst("/?!.*|/$", "").replaceFirst(".*/", "");
    }
}
