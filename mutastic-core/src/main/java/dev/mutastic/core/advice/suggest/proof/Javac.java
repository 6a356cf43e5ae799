package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The compiler of the JDK that runs Maven. */
final class Javac implements SourceCompiler {
    /** A named module's tests are compiled on the class path, where these have no meaning. */
    private static final Pattern OF_MODULES =
            Pattern.compile("--(add-(reads|opens|modules)|patch-module|module-path)(=.*)?");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final List<String> options;

    Javac(List<String> pomOptions, List<Path> classPath, Charset encoding) throws IOException {
        JavaCompiler system = ToolProvider.getSystemJavaCompiler();
        if (system == null) {
            throw new SetupException("The build runs on a Java with no compiler. Run it on a JDK.");
        }
        compiler = system;
        options = usable(pomOptions);
        files = compiler.getStandardFileManager(null, Locale.ROOT, encoding);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    @Override
    public List<Problem> compile(List<Path> sources, Path output) throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        boolean compiled =
                compiler.getTask(
                                Writer.nullWriter(),
                                files,
                                found,
                                options,
                                null,
                                files.getJavaFileObjectsFromPaths(sources))
                        .call();
        if (compiled) {
            return List.of();
        }
        boolean strict = options.contains("-Werror");
        List<Problem> problems =
                found.getDiagnostics().stream()
                        .filter(
                                each ->
                                        each.getKind() == Diagnostic.Kind.ERROR
                                                || (strict
                                                        && each.getKind() != Diagnostic.Kind.NOTE))
                        .filter(each -> !"compiler.err.warnings.and.werror".equals(each.getCode()))
                        .map(this::problem)
                        .toList();
        return problems.isEmpty() ? List.of(new Problem(null, 0, "javac failed")) : problems;
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private Problem problem(Diagnostic<? extends JavaFileObject> found) {
        JavaFileObject source = found.getSource();
        return new Problem(
                source == null ? null : files.asPath(source),
                found.getLineNumber(),
                found.getMessage(Locale.ROOT));
    }

    private static List<String> usable(List<String> pomOptions) {
        List<String> options = new ArrayList<>(List.of("-g", "-Xmaxerrs", "10000"));
        for (Iterator<String> each = pomOptions.iterator(); each.hasNext(); ) {
            String option = each.next();
            if (OF_MODULES.matcher(option).matches()) {
                if (!option.contains("=") && each.hasNext()) {
                    each.next();
                }
            } else if (!option.startsWith("-J")) {
                options.add(option);
            }
        }
        // What these warn of is the way that we compile, and no fault of a test.
        options.add("-Xlint:-options,-path,-processing");
        return options;
    }
}
