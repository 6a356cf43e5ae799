package dev.mutastic.maven.it;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Judges an Invoker project once its builds have run. Its {@code verify.bsh} calls it. */
public final class ProjectCheck {
    private ProjectCheck() {}

    public static void run(File project, File schemas) throws IOException {
        Path root = project.toPath();
        List<Path> modules;
        try (Stream<Path> files = Files.walk(root, 3)) {
            modules =
                    files.filter(file -> file.endsWith("src/main"))
                            .map(main -> main.getParent().getParent())
                            .toList();
        }
        List<String> faults = new ArrayList<>();
        Path expected = root.resolve("expected-output.txt");
        faults.addAll(
                ExpectedOutput.faults(
                        Files.exists(expected) ? Files.readString(expected) : "",
                        Files.readString(root.resolve("build.log"))));
        if (modules.isEmpty()) {
            faults.add("The project has no module with sources");
        }
        for (Path module : modules) {
            Path results = module.resolve("target/mutastic");
            faults.addAll(OutputSchemas.faults(schemas.toPath(), results));
            faults.addAll(
                    ExpectComments.faults(
                            module, Files.readAllLines(results.resolve("events.jsonl"))));
        }
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join("\n", faults));
        }
    }
}
