package dev.mutastic.core.review;

import dev.mutastic.events.model.review.Category;
import java.io.File;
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
public record ProjectMap(Path root, List<Module> modules) {
    private static final Pattern NOT_THE_PROJECT =
            Pattern.compile("(.*/)?(\\.git|\\.hg|\\.svn|\\.mutastic/state)(/.*)?|\\.idea(/.*)?");
    private static final Pattern BUILD =
            Pattern.compile(
                    "(.*/)?(pom\\.xml|mvnw(\\.cmd)?|Makefile|Dockerfile|Jenkinsfile|[^/]*\\.gradle(\\.kts)?|\\.gitlab-ci\\.yml|\\.travis\\.yml|azure-pipelines\\.yml|(\\.mvn|\\.ci|\\.circleci|\\.github/workflows)/.*)");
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
     * A module's folders.
     *
     * @param id {@code groupId:artifactId}
     * @param built false if {@code -pl} or the like leaves it out of this build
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
        return relative(root, file);
    }

    /** The root, and the modules that lie outside it. */
    List<Path> folders() {
        Stream<Path> outside =
                modules.stream().map(Module::folder).filter(folder -> !folder.startsWith(root));
        return Stream.concat(Stream.of(root), outside).toList();
    }

    /** Whether people keep the file: it is the project's, and no output of a build. */
    boolean holds(Path file) {
        String name = nameOf(file);
        return folders().stream().anyMatch(file::startsWith)
                && !NOT_THE_PROJECT.matcher(name).matches()
                && modules.stream().noneMatch(module -> file.startsWith(module.buildFolder()))
                && !isInTarget(file)
                // Where the build's own output is kept, it changes as the build runs.
                && !(name.endsWith(".log") && !("/" + name).contains("/src/"));
    }

    /** Whether the folder may have files of the project's in it. */
    boolean reaches(Path folder) {
        return holds(folder) || folders().stream().anyMatch(own -> own.startsWith(folder));
    }

    /** Whether this build can judge the file. A parent's pom bears on every module. */
    boolean isInBuild(Path file) {
        Optional<Module> home = innermost(file);
        return home.map(Module::built).orElse(false)
                || nameOf(file).matches("\\.(mvn|mutastic)/.*")
                || (file.endsWith("pom.xml")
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
        String name = relative(file.startsWith(module.folder()) ? module.folder() : root, file);
        boolean code = name.endsWith(".java") || name.endsWith(".kt");
        // Tests may lie in a folder inside the main root.
        if (code && depth(module.tests(), file) > depth(module.sources(), file)) {
            return Category.TEST;
        }
        if (code && isIn(module.sources(), file)) {
            return Category.SOURCE;
        }
        // A pom may name its whole folder as resources, only to pick a licence from it.
        Predicate<List<Path>> inside = roots -> depth(roots, file) > module.folder().getNameCount();
        if (inside.test(module.testResources()) || name.startsWith("src/test/")) {
            return code ? Category.CONFIG : Category.TEST;
        }
        if (inside.test(module.resources())) {
            return Category.CONFIG;
        }
        return byName(name);
    }

    private static Category byName(String name) {
        if (BUILD.matcher(name).matches()) {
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

    /** Maven does not tell of the modules that no active profile lists. */
    private boolean isInTarget(Path file) {
        return Stream.iterate(file, up -> up != null && !root.startsWith(up), Path::getParent)
                .anyMatch(
                        up -> up.endsWith("target") && Files.exists(up.resolveSibling("pom.xml")));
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

    private static String relative(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
