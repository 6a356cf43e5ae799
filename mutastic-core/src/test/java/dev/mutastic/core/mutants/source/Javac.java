package dev.mutastic.core.mutants.source;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.mutastic.events.Location;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles texts in memory, each as a file named {@code Sample.java}. */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    private Javac() {}

    /** The class files, by binary name. */
    static Map<String, byte[]> compile(Collection<String> sources, String... options) {
        Map<String, byte[]> classes = new TreeMap<>();
        JavaFileManager manager =
                new ForwardingJavaFileManager<>(FILES) {
                    @Override
                    public JavaFileObject getJavaFileForOutput(
                            Location location,
                            String name,
                            JavaFileObject.Kind kind,
                            FileObject sibling) {
                        return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
                            @Override
                            public OutputStream openOutputStream() {
                                return new ByteArrayOutputStream() {
                                    @Override
                                    public void close() {
                                        classes.put(name, toByteArray());
                                    }
                                };
                            }
                        };
                    }
                };
        List<String> all = new ArrayList<>(List.of("-proc:none", "-classpath", "none"));
        all.addAll(options.length == 0 ? List.of("-g") : List.of(options));
        StringWriter errors = new StringWriter();
        List<JavaFileObject> inputs = sources.stream().map(Javac::input).toList();
        assertTrue(
                COMPILER.getTask(errors, manager, null, all, null, inputs).call(),
                errors::toString);
        return classes;
    }

    private static JavaFileObject input(String source) {
        return new SimpleJavaFileObject(
                URI.create("memory:/Sample.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
    }
}
