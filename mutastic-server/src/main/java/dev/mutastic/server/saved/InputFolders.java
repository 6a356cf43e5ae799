package dev.mutastic.server.saved;

import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import dev.mutastic.session.stored.ModuleOutline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the files are that people edit and the build reads. */
public final class InputFolders {
    /** What editors and file managers leave beside a file, and what version control keeps. */
    private static final Pattern SCRATCH =
            Pattern.compile(
                    ".*~|\\..*\\.sw[a-px]|\\.#.*|#.*#|.*___jb_\\w+___|\\.DS_Store|\\.git|\\.hg|\\.svn|node_modules");

    /** Not hidden files, and not those in which people keep notes or a command's output. */
    private static final Pattern MAY_FEED_A_GENERATOR =
            Pattern.compile("(?!\\.).*(?<!\\.(log|out|err|txt|md|jsonl|iml))");

    private static final Pattern CODE = Pattern.compile(".*\\.(java|kt|groovy|scala|aj)");

    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<Path> buildFiles;
    private final Set<Path> built = new HashSet<>();
    private final Set<Path> modules = new HashSet<>();

    /** The folders of modules in which any file may be read by the build. */
    private final Set<Path> wholeModules = new LinkedHashSet<>();

    public InputFolders(BuildDescription build) {
        buildFiles = Set.copyOf(build.buildFiles());
        built.add(new StateFolder(build.root()).path());
        for (ModuleOutline module : build.modules()) {
            built.add(module.buildDirectory());
            modules.add(module.baseDirectory());
        }
        for (ModuleOutline module : build.modules()) {
            CompiledCode code = build.compiled().get(module.id());
            if (code != null) {
                add(module, code, build.root());
            } else if (build.compiled().isEmpty()) {
                // The build has yet to compile, and any module may hold the error.
                Stream.of(
                                List.of(module.baseDirectory().resolve("src")),
                                module.sources(),
                                module.testSources())
                        .flatMap(List::stream)
                        .filter(root -> !isBuilt(root))
                        .forEach(roots::add);
            }
        }
    }

    /** The build files too. */
    public FileContents look(FileContents earlier) {
        return look(earlier, Set.of());
    }

    /** The same, with these files, and those directly in these folders. */
    public FileContents look(FileContents earlier, Set<Path> others) {
        return earlier.again(
                Stream.of(roots, wholeModules, buildFiles, others).flatMap(Set::stream).toList(),
                path -> holds(path, others));
    }

    public boolean holds(Path path, Set<Path> others) {
        Predicate<Path> named = other -> others.contains(other) && !modules.contains(other);
        return holds(path) || (Stream.of(path, path.getParent()).anyMatch(named) && !isBuilt(path));
    }

    public boolean holds(Path path) {
        String name = String.valueOf(path.getFileName());
        if (SCRATCH.matcher(name).matches()) {
            return false;
        }
        for (Path up = path; up != null && !built.contains(up); up = up.getParent()) {
            if (roots.contains(up) || buildFiles.contains(up)) {
                return true;
            } else if (modules.contains(up)) {
                return wholeModules.contains(up)
                        && (up.equals(path) || MAY_FEED_A_GENERATOR.matcher(name).matches());
            }
        }
        return false;
    }

    /** Whether it is a source file or a build file, which tests hardly ever write. */
    public boolean isCode(Path file) {
        return buildFiles.contains(file) || CODE.matcher(file.toString()).matches();
    }

    private void add(ModuleOutline module, CompiledCode code, Path top) {
        Path base = module.baseDirectory();
        roots.add(base.resolve("src"));
        Stream.iterate(base, up -> up != null && up.startsWith(top), Path::getParent)
                .forEach(up -> roots.add(up.resolve("lombok.config")));
        for (Compilation each :
                Stream.concat(Stream.of(code.main()), code.tests().stream()).toList()) {
            each.sources().stream().filter(root -> !isBuilt(root)).forEach(roots::add);
            // A module may name its whole folder as resources, only to pick a licence from it.
            each.resources().stream()
                    .filter(root -> !isBuilt(root) && !base.startsWith(root))
                    .forEach(roots::add);
            if (each.sources().stream().anyMatch(root -> isGenerated(root, each))
                    || each.resources().contains(base)) {
                wholeModules.add(base);
            }
        }
    }

    private boolean isGenerated(Path root, Compilation compilation) {
        return isBuilt(root)
                && !root.equals(compilation.generatedSources())
                && Files.isDirectory(root);
    }

    private boolean isBuilt(Path root) {
        return built.stream().anyMatch(root::startsWith);
    }
}
