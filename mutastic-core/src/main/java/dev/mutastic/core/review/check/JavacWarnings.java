package dev.mutastic.core.review.check;

import com.sun.source.util.JavacTask;
import dev.mutastic.events.model.Notices;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Has javac analyse files that are compiled already, as the build says nothing of those. Nothing is
 * written, and no annotation processor runs.
 */
public record JavacWarnings(
        List<String> buildOptions, List<Path> classPath, Charset encoding, Notices notices) {
    private static final Set<String> WITH_VALUE = Set.of("--release", "-source", "--source");
    private static final Set<Diagnostic.Kind> WARNINGS =
            Set.of(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING);

    public List<Remark> in(List<Path> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (sources.isEmpty() || compiler == null) {
            return List.of();
        }
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(found, Locale.ROOT, encoding)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            var units = files.getJavaFileObjectsFromPaths(sources);
            var task = compiler.getTask(Writer.nullWriter(), files, found, options(), null, units);
            ((JavacTask) task).analyze();
            return found.getDiagnostics().stream()
                    .filter(each -> WARNINGS.contains(each.getKind()) && each.getSource() != null)
                    .map(
                            each ->
                                    new Remark(
                                            files.asPath(each.getSource()),
                                            (int) Math.max(0, each.getLineNumber()),
                                            each.getMessage(Locale.ROOT)
                                                    .strip()
                                                    .replaceAll("\\s*\\R\\s*", "; ")))
                    .toList();
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            notices.warn(
                    "Compiler warnings are not counted, as the JDK that runs the build cannot analyse the changed files: "
                            + e.getMessage());
            return List.of();
        }
    }

    /** Javac only hints at the first two kinds unless asked. The build can still turn them off. */
    private List<String> options() {
        List<String> options = new ArrayList<>(List.of("-proc:none", "-Xmaxwarns", "10000"));
        for (String kind : List.of("deprecation", "unchecked")) {
            String off = "-nowarn|-Xlint:(.*,)?(none|-" + kind + ")(,.*)?";
            if (buildOptions.stream().noneMatch(option -> option.matches(off))) {
                options.add("-Xlint:" + kind);
            }
        }
        for (Iterator<String> each = buildOptions.iterator(); each.hasNext(); ) {
            String option = each.next();
            if (WITH_VALUE.contains(option) && each.hasNext()) {
                options.addAll(List.of(option, each.next()));
            } else if (option.matches("-X(doc)?lint\\S*|-nowarn|--enable-preview|--release=\\d+")) {
                options.add(option);
            }
        }
        return options;
    }
}
