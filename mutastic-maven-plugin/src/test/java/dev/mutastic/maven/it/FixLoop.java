package dev.mutastic.maven.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.NextFinished;
import dev.mutastic.events.SuggestedTest;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes a project to an empty queue by pasting suggested tests and running {@code doneWhen}, and
 * nothing else. Invoker's own build is the first {@code next}.
 */
public record FixLoop(File project, File repository, File schemas) {
    private static final String NEXT =
            "mvn mutastic:next -Dmutastic.format=jsonl -Dmutastic.top=100 ";
    private static final String ID = " -Dmutastic.id=";
    private static final int ROUNDS = 3;

    /** Puts a sample's pom and sources in the project's folder. */
    public static void copy(File sample, File project) throws IOException {
        Path from = sample.toPath();
        try (Stream<Path> sources = Files.walk(from.resolve("src"))) {
            for (Path file :
                    Stream.concat(
                                    Stream.of(from.resolve("pom.xml")),
                                    sources.filter(Files::isRegularFile))
                            .toList()) {
                Path to = project.toPath().resolve(from.relativize(file));
                Files.createDirectories(to.getParent());
                Files.copy(file, to, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    public void run() throws IOException, InterruptedException {
        List<MutantResult> items = itemsIn(Files.readString(project.toPath().resolve("build.log")));
        assertThat(items).as("the first queue").isNotEmpty();
        for (int round = 0; round < ROUNDS && !items.isEmpty(); round++) {
            for (MutantResult item : items) {
                SuggestedTest test = item.get(MutantResult.SUGGESTED_TEST);
                assertThat(test).as("a test for %s", item).isNotNull();
                paste(test);
            }
            shell(everyDoneWhen(items));
            items = itemsIn(shell(NEXT));
        }
        assertThat(items).as("the last queue").isEmpty();
    }

    /** The answer must be the whole queue, with no event of the run that came first. */
    private List<MutantResult> itemsIn(String output) throws IOException {
        // Debian's Maven starts its output with a colour reset.
        List<String> lines =
                output.replaceAll("\033\\[0?m", "")
                        .lines()
                        .filter(line -> line.startsWith("{"))
                        .toList();
        assertThat(OutputSchemas.faults(schemas.toPath().resolve("events.schema.json"), lines))
                .isEmpty();
        List<Event<?>> events = new ArrayList<>();
        for (String line : lines) {
            events.add(EventJson.fromLine(line.getBytes(StandardCharsets.UTF_8)));
        }
        NextFinished last = (NextFinished) events.remove(events.size() - 1);
        assertThat(events)
                .hasSize(last.get(NextFinished.QUEUED))
                .allMatch(event -> event.reason().equals("next-item"));
        return events.stream().map(MutantResult.class::cast).toList();
    }

    private void paste(SuggestedTest test) throws IOException {
        Path file = project.toPath().resolve(test.file());
        String source = Files.exists(file) ? Files.readString(file) : test.newFile();
        if (!source.contains(test.code())) {
            Files.writeString(
                    file, source.substring(0, source.lastIndexOf('}')) + test.code() + "\n}\n");
        }
    }

    /** One command with the ids of all, which saves a start of Maven for each item. */
    private static String everyDoneWhen(List<MutantResult> items) {
        List<String[]> commands =
                items.stream().map(item -> item.get(MutantResult.DONE_WHEN).split(ID)).toList();
        assertThat(commands).extracting(parts -> parts[0]).containsOnly(commands.get(0)[0]);
        return commands.get(0)[0]
                + ID
                + commands.stream().map(parts -> parts[1]).collect(Collectors.joining(","));
    }

    private String shell(String command) throws IOException, InterruptedException {
        Process process = PastedCommand.start(command, project, repository);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
        return output;
    }
}
