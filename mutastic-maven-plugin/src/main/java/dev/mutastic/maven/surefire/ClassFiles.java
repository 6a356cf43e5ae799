package dev.mutastic.maven.surefire;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** Lists class files in the file system's own order, which is Surefire's default run order. */
final class ClassFiles {
    private static final String EXTENSION = ".class";

    private ClassFiles() {}

    /** The binary names of the classes in a folder that Surefire's matcher takes. */
    static List<String> matching(Path folder, List<String> includes, List<String> excludes) {
        TestListResolver filter = new TestListResolver(includes, excludes);
        return walk(folder.toFile(), "")
                .filter(file -> file.endsWith(EXTENSION) && filter.shouldRun(file, null))
                .map(file -> file.substring(0, file.length() - EXTENSION.length()))
                .map(name -> name.replace('/', '.'))
                .toList();
    }

    private static Stream<String> walk(File folder, String prefix) {
        return Stream.ofNullable(folder.listFiles())
                .flatMap(Stream::of)
                .flatMap(
                        file ->
                                file.isDirectory()
                                        ? walk(file, prefix + file.getName() + "/")
                                        : Stream.of(prefix + file.getName()));
    }
}
