package dev.mutastic.server.compile;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lists that Maven's compiler plugin keeps for each execution. It compiles again when a listed
 * source is gone, and first deletes the classes that it has listed, and no others.
 */
final class CompilerStatus {
    private CompilerStatus() {}

    /** Enters new classes and their sources. False if the unit has no such lists. */
    static boolean enter(CompileUnit unit, List<Path> fresh, SavedEdit edit) throws IOException {
        Path status = unit.module().buildDirectory().resolve("maven-status/maven-compiler-plugin");
        Set<String> known =
                unit.javaFiles(edit.before().files()).values().stream()
                        .map(Path::toString)
                        .collect(Collectors.toSet());
        boolean found = false;
        for (Path inputs : FileContents.NONE.again(List.of(status), any -> true).files()) {
            if (inputs.endsWith("inputFiles.lst")
                    && linesOf(inputs).stream().anyMatch(known::contains)) {
                found = true;
                add(inputs, unit.javaFiles(edit.now().files()).values().stream());
                add(
                        inputs.resolveSibling("createdFiles.lst"),
                        fresh.stream().filter(BuiltFiles::isClass).map(unit.classes()::relativize));
            }
        }
        return found;
    }

    private static void add(Path list, Stream<Path> files) throws IOException {
        Set<String> lines = new LinkedHashSet<>(linesOf(list));
        files.map(Path::toString).forEach(lines::add);
        try (AtomicFile file = new AtomicFile(list)) {
            for (String line : lines) {
                file.output()
                        .write((line + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
            }
            file.publish();
        }
    }

    private static List<String> linesOf(Path list) throws IOException {
        return Files.exists(list)
                ? new String(Files.readAllBytes(list), StandardCharsets.UTF_8).lines().toList()
                : List.of();
    }
}
