package dev.mutastic.server.compile;

import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Runs this JVM's javac on sources of one unit, with the build's options and processors. */
final class WarmCompiler implements AutoCloseable {
    private static final String PROCESSORS =
            "META-INF/services/javax.annotation.processing.Processor";

    /**
     * @param errors all that javac said, if it failed
     * @param folder what it wrote in place of the unit's folder of classes
     * @param classes the files in that folder, by where they belong
     * @param sources those that annotation processors wrote, likewise
     */
    record Compiled(
            Optional<String> errors,
            Path folder,
            Map<Path, byte[]> classes,
            Map<Path, byte[]> sources) {}

    private final CompileUnit unit;
    private final List<CompileUnit> all;
    private @Nullable URLClassLoader processors;

    WarmCompiler(CompileUnit unit, List<CompileUnit> all) {
        this.unit = unit;
        this.all = all;
    }

    static boolean holdsProcessor(Path folder) {
        return Files.exists(folder.resolve(PROCESSORS));
    }

    /**
     * @param replaced the class files that javac must not see, besides those that the draft deletes
     */
    Compiled compile(
            Collection<Path> files, FileContents saved, Set<Path> replaced, PendingOutput draft)
            throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new NeedsBuildTool("this JVM has no compiler");
        }
        Charset encoding = Charset.forName(unit.module().sourceEncoding());
        List<JavaFileObject> sources = new ArrayList<>();
        for (Path file : files) {
            sources.add(new SavedSource(file, encoding.newDecoder().decode(saved.source(file))));
        }
        Path classes = draft.newFolder();
        Path generated = draft.newFolder();
        StringWriter report = new StringWriter();
        boolean passed;
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, encoding)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            manager.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(generated));
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath(draft));
            if (!unit.compilation().processorPath().isEmpty()) {
                manager.setLocationFromPaths(
                        StandardLocation.ANNOTATION_PROCESSOR_PATH,
                        unit.compilation().processorPath());
            }
            Predicate<Path> hidden =
                    file -> replaced.contains(file) || draft.deleted().contains(file);
            passed =
                    javac.getTask(
                                    report,
                                    new VisibleFiles(manager, hidden, processors()),
                                    null,
                                    options(),
                                    null,
                                    sources)
                            .call();
        } catch (RuntimeException | LinkageError e) {
            throw new NeedsBuildTool("javac cannot run here as it does in the build: " + e);
        }
        return new Compiled(
                passed ? Optional.empty() : Optional.of(report.toString()),
                classes,
                filesIn(classes, unit.classes()),
                filesIn(generated, unit.compilation().generatedSources()));
    }

    /** Drops the annotation processors, and so whatever they keep in static fields. */
    @Override
    public void close() throws IOException {
        if (processors != null) {
            processors.close();
            processors = null;
        }
    }

    /** A jar of the project's is not packed until all has compiled, so its folders stand in. */
    private List<Path> classPath(PendingOutput draft) {
        List<Path> entries = new ArrayList<>(unit.folders().toList());
        for (Path entry : unit.compilation().classPath()) {
            all.stream()
                    .filter(other -> other.isAt(entry))
                    .findFirst()
                    .map(draft::foldersOf)
                    .orElseGet(() -> Stream.of(entry))
                    .forEach(entries::add);
        }
        return entries.stream().distinct().filter(Files::exists).toList();
    }

    private List<String> options() {
        List<String> options = new ArrayList<>(unit.compilation().javacOptions());
        if (options.stream().noneMatch(option -> option.matches("-g(:.*)?"))) {
            options.add("-g");
        }
        if (unit.compilation().processorPath().isEmpty()) {
            options.add("-proc:none");
        }
        return options;
    }

    /** They see the JDK and their own libraries, and none of ours. */
    private ClassLoader processors() throws IOException {
        if (processors == null) {
            List<URL> urls = new ArrayList<>();
            for (Path entry : unit.compilation().processorPath()) {
                urls.add(entry.toUri().toURL());
            }
            processors =
                    new URLClassLoader(
                            urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }
        // javac would close the loader itself, if it could.
        return new ClassLoader(processors) {};
    }

    /**
     * A build writes the classes of package-info in ways of its own, and no edit here is to one.
     */
    private static Map<Path, byte[]> filesIn(Path folder, Path home) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("package-info.class"))
                    .collect(
                            Collectors.toMap(
                                    file -> home.resolve(folder.relativize(file)),
                                    BuiltFiles::read));
        }
    }

    private static final class SavedSource extends SimpleJavaFileObject {
        private final String text;

        SavedSource(Path file, CharSequence text) {
            super(file.toUri(), Kind.SOURCE);
            this.text = text.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class VisibleFiles
            extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Predicate<Path> hidden;
        private final ClassLoader processors;

        VisibleFiles(
                StandardJavaFileManager manager, Predicate<Path> hidden, ClassLoader processors) {
            super(manager);
            this.hidden = hidden;
            this.processors = processors;
        }

        @Override
        public ClassLoader getClassLoader(Location location) {
            return processors;
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            Iterable<JavaFileObject> listed = super.list(location, packageName, kinds, deep);
            if (!location.equals(StandardLocation.CLASS_PATH)) {
                return listed;
            }
            List<JavaFileObject> visible = new ArrayList<>();
            listed.forEach(visible::add);
            visible.removeIf(file -> hidden.test(fileManager.asPath(file)));
            return visible;
        }
    }
}
