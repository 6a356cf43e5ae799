package dev.mutastic.maven.surefire;

import dev.mutastic.session.stored.ClassPatterns;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** Lists class files in the file system's own order, which is Surefire's default run order. */
final class ClassFiles {
    private static final String NAME = "(?:[\\w$]|\\*(?!\\*))+";
    private static final Pattern PLAIN =
            Pattern.compile("(?:\\*\\*/|" + NAME + "/)*" + NAME + "(?:\\.java|\\.class)?");
    private static final Pattern SPECIAL = Pattern.compile("\\*\\*/|[*$]");

    private ClassFiles() {}

    /** The binary names of the classes in a folder that Surefire's matcher takes. */
    static List<String> matching(Path folder, List<String> includes, List<String> excludes) {
        TestListResolver filter = new TestListResolver(includes, excludes);
        return ClassPatterns.filesIn(folder)
                .filter(file -> filter.shouldRun(file, null))
                .map(ClassPatterns::nameOf)
                .toList();
    }

    /**
     * The same choice for a process with no Surefire. Empty unless each is a plain glob of paths.
     */
    static Optional<ClassPatterns> patterns(
            Path folder, List<String> includes, List<String> excludes) {
        return Stream.concat(includes.stream(), excludes.stream())
                        .allMatch(PLAIN.asMatchPredicate())
                ? Optional.of(new ClassPatterns(folder, regexes(includes), regexes(excludes)))
                : Optional.empty();
    }

    /** Surefire lets a pattern start in any folder. */
    private static List<String> regexes(List<String> globs) {
        return globs.stream()
                .map(
                        glob ->
                                "**/"
                                        + glob.replaceFirst("^(\\*\\*/)+", "")
                                                .replaceFirst("\\.(java|class)$", ""))
                .map(
                        glob ->
                                SPECIAL.matcher(glob)
                                                .replaceAll(
                                                        found ->
                                                                switch (found.group()) {
                                                                    case "**/" -> "(?:.*/)?";
                                                                    case "*" -> "[^/]*";
                                                                    default -> "[\\$]";
                                                                })
                                        + "\\.class")
                .toList();
    }
}
