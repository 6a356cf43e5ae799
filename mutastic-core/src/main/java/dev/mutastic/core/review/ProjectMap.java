package dev.mutastic.core.review;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.events.model.review.Category;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says what a path is to the build.
 *
 * @param root the project's topmost folder; like every path here, real and absolute
 * @param modules at least one
 */
public record ProjectMap(Path root, List<Module> modules, BuildFiles buildFiles) {
    private static final Pattern NOT_THE_PROJECT =
            Pattern.compile(
                    "(.*/)?(\\.git|\\.hg|\\.svn|\\.gradle|\\.kotlin|\\.mutastic/state)(/.*)?|\\.idea(/.*)?");
    private static final Pattern AUTOMATION =
            Pattern.compile(
                    "(.*/)?(Makefile|Dockerfile|Jenkinsfile|\\.gitlab-ci\\.yml|\\.travis\\.yml|azure-pipelines\\.yml|(\\.ci|\\.circleci|\\.github/workflows)/.*)");
    private static final Pattern DOCS =
            Pattern.compile(
                    "(?i).*\\.(md|markdown|txt|adoc|rst)|(docs?|src/(site|changes|main/javadoc))/.*|(README|LICEN[SC]E|NOTICE|CHANGELOG|AUTHORS)");

    /** Text in these is what tests read. */
    private static final Pattern DATA =
            Pattern.compile(
                    "(?i)(?!docs?/|src/site/)(.*/)?((test[-_]?)?data|fixtures?|tests?)/(?!(.*/)?README).*");

    private static final Pattern CONFIG =
            Pattern.compile(
                    ".*\\.(properties|ya?ml|toml|json|xml|conf|config|ini)|(\\.mutastic|config)/.*|\\.editorconfig");

    /**
     * What the build tool calls its own files.
     *
     * @param module the name of the file that describes a module
     * @param output the usual name of a module's build folder
     * @param settings the name of the folder whose files apply to the whole build
     * @param others matches the names of further files of the build
     */
    public record BuildFiles(String module, String output, String settings, Pattern others) {
        boolean include(String path) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            return name.equals(module)
                    || others.matcher(name).matches()
                    || ("/" + path).contains("/" + settings + "/");
        }
    }

    /**
     * A module's folders.
     *
     * @param id {@code groupId:artifactId}
     * @param built false if this build leaves it out
     */
    public record Module(
            String id,
            boolean built,
            Path folder,
            Path buildFolder,
            List<Path> sources,
            List<Path> tests,
            List<Path> resources,
            List<Path> testResources) {}

    /** The path from the root, with {@code /} between its parts. */
    public String nameOf(Path file) {
        return FilePaths.relative(root, file);
    }

    /** The root, and the modules that lie outside it. */
    List<Path> folders() {
        Stream<Path> outside =
                modules.stream().map(Module::folder).filter(folder -> !folder.startsWith(root));
        return Stream.concat(Stream.of(root), outside).toList();
    }

    /** Whether the file is one that people edit: it is in the project, and no build wrote it. */
    boolean holds(Path file) {
        String name = nameOf(file);
        return folders().stream().anyMatch(file::startsWith)
                && !NOT_THE_PROJECT.matcher(name).matches()
                && modules.stream().noneMatch(module -> file.startsWith(module.buildFolder()))
                && !isBuildOutput(file)
                // A log of this very build would change while the review runs.
                && !(name.endsWith(".log") && !("/" + name).contains("/src/"));
    }

    /** Whether the folder may have files of the project's in it. */
    boolean reaches(Path folder) {
        return holds(folder) || folders().stream().anyMatch(own -> own.startsWith(folder));
    }

    /** Whether this build can judge the file. A parent's build file bears on every module. */
    boolean isInBuild(Path file) {
        Optional<Module> home = innermost(file);
        return home.map(Module::built).orElse(false)
                || nameOf(file).startsWith(".mutastic/")
                || nameOf(file).startsWith(buildFiles.settings() + "/")
                || (file.endsWith(buildFiles.module())
                        && modules.stream()
                                .filter(Module::built)
                                .anyMatch(module -> module.folder().startsWith(file.getParent())));
    }

    /** The module that compiles the file, or else the innermost that holds it. */
    Module moduleOf(Path file) {
        return modules.stream()
                .filter(module -> isIn(module.sources(), file) || isIn(module.tests(), file))
                .findFirst()
                .or(() -> innermost(file))
                .orElse(modules.get(0));
    }

    Category categoryOf(Path file) {
        Module module = moduleOf(file);
        String name =
                FilePaths.relative(file.startsWith(module.folder()) ? module.folder() : root, file);
        boolean code = name.endsWith(".java") || name.endsWith(".kt");
        // Tests may lie in a folder inside the main root.
        if (code && depth(module.tests(), file) > depth(module.sources(), file)) {
            return Category.TEST;
        }
        if (code && isIn(module.sources(), file)) {
            return Category.SOURCE;
        }
        // A module may name its whole folder as resources, only to pick a licence from it.
        Predicate<List<Path>> inside = roots -> depth(roots, file) > module.folder().getNameCount();
        if (inside.test(module.testResources()) || name.startsWith("src/test/")) {
            return code ? Category.CONFIG : Category.TEST;
        }
        if (inside.test(module.resources())) {
            return Category.CONFIG;
        }
        return byName(name);
    }

    private Category byName(String name) {
        if (buildFiles.include(name) || AUTOMATION.matcher(name).matches()) {
            return Category.BUILD;
        }
        if (DOCS.matcher(name).matches() && !DATA.matcher(name).matches()) {
            return Category.DOCS;
        }
        return CONFIG.matcher(name).matches() ? Category.CONFIG : Category.OTHER;
    }

    private Optional<Module> innermost(Path file) {
        return modules.stream()
                .filter(module -> file.startsWith(module.folder()))
                .max(Comparator.comparingInt(module -> module.folder().getNameCount()));
    }

    /** Also finds the build folders of modules that this build does not know of. */
    private boolean isBuildOutput(Path file) {
        return Stream.iterate(file, up -> up != null && !root.startsWith(up), Path::getParent)
                .anyMatch(
                        up ->
                                up.endsWith(buildFiles.output())
                                        && Files.exists(up.resolveSibling(buildFiles.module())));
    }

    private static boolean isIn(List<Path> roots, Path file) {
        return depth(roots, file) >= 0;
    }

    private static int depth(List<Path> roots, Path file) {
        return roots.stream()
                .filter(file::startsWith)
                .mapToInt(Path::getNameCount)
                .max()
                .orElse(-1);
    }
}
