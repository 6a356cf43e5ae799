package dev.mutastic.server.compile;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import dev.mutastic.session.stored.ModuleOutline;
import dev.mutastic.session.stored.ReadyModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sources that the build compiles together: a module's main code, or a set of its tests.
 *
 * @param jar holds its folders, for others to use; null if they use the folders
 */
record CompileUnit(
        ModuleOutline module, CompiledCode code, Compilation compilation, @Nullable Path jar) {

    /** Each after those that it is compiled against. */
    static List<CompileUnit> of(BuildDescription build) {
        List<CompileUnit> all = new ArrayList<>();
        for (ModuleOutline module : build.modules()) {
            CompiledCode code = build.compiled().get(module.id());
            if (code != null) {
                Stream.concat(Stream.of(code.main()), code.tests().stream())
                        .filter(each -> !each.classes().isEmpty())
                        .forEach(each -> all.add(new CompileUnit(module, code, each, null)));
            }
        }
        Set<Path> used = all.stream().flatMap(CompileUnit::libraries).collect(Collectors.toSet());
        all.replaceAll(unit -> unit.withJarAmong(used));
        List<CompileUnit> ordered = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        all.forEach(unit -> unit.addAfterUsed(all, seen, ordered));
        return ordered;
    }

    /** Where javac writes. No two units share it. */
    Path classes() {
        return compilation.classes().get(0);
    }

    /** All that it is compiled into. */
    Stream<Path> folders() {
        return Stream.concat(
                        compilation.classes().stream(), Stream.of(compilation.resourceOutput()))
                .distinct();
    }

    /** Whether the entry of a class path stands for this unit. */
    boolean isAt(Path entry) {
        return entry.equals(jar) || folders().anyMatch(entry::equals);
    }

    boolean uses(CompileUnit other) {
        return !other.classes().equals(classes())
                && compilation.classPath().stream().anyMatch(other::isAt);
    }

    /** What it is compiled against, and what its module's tests run with. */
    Stream<Path> libraries() {
        return Stream.of(
                        compilation.classPath().stream(),
                        code.testTasks().stream()
                                .flatMap(task -> task.declared().classPath().stream()),
                        Stream.ofNullable(code.ready())
                                .flatMap(ready -> ready.testLibraries().stream()))
                .flatMap(Function.identity());
    }

    /** Whether the description lists its class files, as those among which tests are sought. */
    boolean hasListedClasses() {
        return code.listedFolders().contains(classes());
    }

    /** Why the front end leaves every edit to the build tool, if it does. */
    Optional<String> needsTool() {
        return Optional.ofNullable(code.ready()).map(ReadyModule::needsTool);
    }

    /** The file's path from the innermost of its source roots. */
    Optional<String> sourceName(Path file) {
        return nameIn(compilation.sources(), file);
    }

    /** The file's path from the innermost of its folders of resources. */
    Optional<String> resourceName(Path file) {
        return nameIn(compilation.resources(), file);
    }

    /** Its Java files among these, by {@link #sourceName}. */
    Map<String, Path> javaFiles(Collection<Path> files) {
        Map<String, Path> named = new TreeMap<>();
        for (Path file : files) {
            if (file.toString().endsWith(".java")) {
                sourceName(file).ifPresent(name -> named.put(name, file));
            }
        }
        return named;
    }

    private static Optional<String> nameIn(List<Path> roots, Path file) {
        return roots.stream()
                .filter(file::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(root -> FilePaths.relative(root, file));
    }

    private CompileUnit withJarAmong(Set<Path> used) {
        return code.outputs().stream()
                .filter(output -> output.folders().contains(classes()))
                .flatMap(output -> Stream.ofNullable(output.jar()))
                .filter(used::contains)
                .findFirst()
                .map(found -> new CompileUnit(module, code, compilation, found))
                .orElse(this);
    }

    private void addAfterUsed(List<CompileUnit> all, Set<Path> seen, List<CompileUnit> ordered) {
        if (seen.add(classes())) {
            all.stream().filter(this::uses).forEach(used -> used.addAfterUsed(all, seen, ordered));
            ordered.add(this);
        }
    }
}
