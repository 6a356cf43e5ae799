package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.advice.suggest.write.Paste;
import dev.mutastic.core.advice.suggest.write.Target;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A scratch copy of a test class's source, with methods added. */
final class PastedClass {
    private final Target target;
    private final Path file;
    private final Charset encoding;
    private final String source;
    private final List<String> methods;
    private List<String> lines = List.of();

    PastedClass(
            Target target,
            List<String> methods,
            List<String> imports,
            Path folder,
            Charset javaEncoding)
            throws IOException {
        this.target = target;
        this.file =
                Files.createTempDirectory(folder, "source")
                        .resolve(String.valueOf(target.file().getFileName()));
        this.encoding = target.kotlin() ? StandardCharsets.UTF_8 : javaEncoding;
        String newFile = target.newFile();
        this.source =
                Paste.withImports(
                        newFile == null
                                ? new String(Files.readAllBytes(target.file()), encoding)
                                : newFile,
                        target.kotlin(),
                        imports);
        this.methods = new ArrayList<>(methods.stream().distinct().toList());
    }

    Target target() {
        return target;
    }

    Path file() {
        return file;
    }

    List<String> methods() {
        return List.copyOf(methods);
    }

    void write() throws IOException {
        String text = Paste.into(source, target, methods);
        lines = stripped(text);
        Files.write(file, text.getBytes(encoding));
    }

    /** The added method that has this line, as the file was last written. */
    Optional<String> methodAt(long line) {
        return methods.stream()
                .filter(
                        method -> {
                            int before = linesBefore(method);
                            return before >= 0
                                    && line > before
                                    && line <= before + method.lines().count();
                        })
                .findFirst();
    }

    /** As the file was last written; -1 if the method is not in it. */
    int linesBefore(String method) {
        return Collections.lastIndexOfSubList(lines, stripped(method));
    }

    /** JUnit 4's runner looks for unused stubs only if every test of its class has passed. */
    boolean runsWithMockito() {
        return source.contains("MockitoJUnitRunner");
    }

    void remove(String method) {
        methods.remove(method);
    }

    private static List<String> stripped(String text) {
        return text.lines().map(String::strip).toList();
    }
}
