package dev.mutastic.core.mutants.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.mutastic.events.model.SourceFiles;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Parses Java files with the running JDK's compiler, all in one task. */
final class JavaParser {
    private JavaParser() {}

    /** The files that could be read and have no syntax error. */
    static Map<Path, JavaFile> parse(Collection<Path> files, Charset encoding) {
        return parse(read(files, encoding));
    }

    /** Null if the text has a syntax error. */
    static @Nullable JavaFile parse(String text) {
        Input input = new Input(Path.of("Text.java"), new SourceText(text));
        return parse(Map.of(input.toUri(), input)).get(input.file);
    }

    private static Map<Path, JavaFile> parse(Map<URI, Input> inputs) {
        JavaCompiler compiler = inputs.isEmpty() ? null : ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            return Map.of();
        }
        Set<URI> broken = new HashSet<>();
        DiagnosticListener<JavaFileObject> listener =
                problem -> {
                    if (problem.getKind() == Diagnostic.Kind.ERROR && problem.getSource() != null) {
                        broken.add(problem.getSource().toUri());
                    }
                };
        Map<Path, JavaFile> parsed = new HashMap<>();
        try (StandardJavaFileManager manager =
                compiler.getStandardFileManager(listener, null, null)) {
            JavacTask task =
                    (JavacTask)
                            compiler.getTask(
                                    Writer.nullWriter(),
                                    manager,
                                    listener,
                                    options(),
                                    null,
                                    inputs.values());
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            for (CompilationUnitTree unit : task.parse()) {
                URI uri = unit.getSourceFile().toUri();
                Input input = inputs.get(uri);
                if (input != null && !broken.contains(uri)) {
                    parsed.put(input.file, new JavaFile(input.text, unit, positions));
                }
            }
        } catch (IOException | IllegalStateException compilerFailed) {
            return Map.of();
        }
        return parsed;
    }

    private static List<String> options() {
        String newest = Integer.toString(Runtime.version().feature());
        // Errors past javac's usual limit would go unreported, and their files would pass for
        // sound.
        String everyError = Integer.toString(Integer.MAX_VALUE);
        return List.of(
                "-proc:none", "-source", newest, "--enable-preview", "-Xmaxerrs", everyError);
    }

    private static Map<URI, Input> read(Collection<Path> files, Charset encoding) {
        Map<URI, Input> inputs = new LinkedHashMap<>();
        for (Path file : files) {
            Input input = new Input(file, new SourceText(SourceFiles.read(file, encoding)));
            if (!input.text.content().isEmpty()) {
                inputs.put(input.toUri(), input);
            }
        }
        return inputs;
    }

    private static final class Input extends SimpleJavaFileObject {
        private final Path file;
        private final SourceText text;

        Input(Path file, SourceText text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text.content();
        }
    }
}
