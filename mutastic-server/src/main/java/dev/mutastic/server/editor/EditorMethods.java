package dev.mutastic.server.editor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.MutantKey;
import dev.mutastic.server.rpc.BuildCall;
import dev.mutastic.server.rpc.CallQueue;
import dev.mutastic.server.rpc.ClientPaths;
import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.jsonrpc.Endpoint;

/** The protocol's three methods. Their parameters come as a {@link JsonNode}. */
final class EditorMethods implements Endpoint {
    /** The editor refuses any other, also one that differs only in its last number. */
    private static final Map<String, String> VERSION = Map.of("version", "0.4.0");

    /** The answer of {@code discover} and {@code mutationTest}, and their progress. */
    record ByFile(Map<String, OfFile> files) {
        ByFile() {
            this(new TreeMap<>());
        }

        List<EditorMutant> of(String file) {
            return files.computeIfAbsent(file, name -> new OfFile(new ArrayList<>())).mutants();
        }
    }

    record OfFile(List<EditorMutant> mutants) {}

    private final CallQueue calls;
    private final Consumer<ByFile> progress;

    EditorMethods(CallQueue calls, Consumer<ByFile> progress) {
        this.calls = calls;
        this.progress = progress;
    }

    @Override
    public CompletableFuture<?> request(String method, Object parameter) {
        return switch (method) {
            case "configure" -> configure(object(parameter));
            case "discover" -> submit(object(parameter), this::discover);
            case "mutationTest" -> submit(object(parameter), this::test);
            default ->
                    throw new RpcError(
                            RpcError.METHOD_NOT_FOUND,
                            "There is no method \"%s\". Call configure, discover or mutationTest."
                                    .formatted(method));
        };
    }

    /** The protocol has no notification for a server. */
    @Override
    public void notify(String method, Object parameter) {}

    private static JsonNode object(Object parameter) {
        if (parameter instanceof JsonNode params && params.isObject()) {
            return params;
        }
        throw RpcError.invalidParams("\"params\" must be an object.");
    }

    private CompletableFuture<?> submit(
            JsonNode params, BiFunction<JsonNode, BuildCall, Object> method) {
        return calls.submit(call -> method.apply(params, call));
    }

    /** Our settings are in the build's files, so the client's file is not read. */
    private CompletableFuture<?> configure(JsonNode params) {
        String file =
                params.hasNonNull("configFilePath")
                        ? WantedMutants.text(params, "configFilePath")
                        : "";
        return file.isEmpty()
                ? CompletableFuture.completedFuture(VERSION)
                : calls.submit(
                        call -> {
                            call.paths().resolve(file);
                            return VERSION;
                        });
    }

    private ByFile discover(JsonNode params, BuildCall call) {
        WantedMutants wanted = WantedMutants.byFiles(params, call.paths());
        ByFile answer = new ByFile();
        List<PlacedMutant> found =
                call.ask(Map.of(), event -> {}, session -> wanted.find(session, call.paths()));
        found.forEach(mutant -> answer.of(mutant.file()).add(mutant.shown()));
        // The editor keeps what it shows for a file until an answer names that file.
        ClientPaths paths = call.paths();
        wanted.wholePlaces()
                .filter(paths::isSource)
                .filter(file -> found.stream().noneMatch(mutant -> mutant.real().equals(file)))
                .forEach(file -> answer.of(paths.nameOf(file)));
        return answer;
    }

    private ByFile test(JsonNode params, BuildCall call) {
        WantedMutants wanted = WantedMutants.byMutantsOrFiles(params, call.paths());
        return call.ask(
                Map.of(),
                event -> {},
                session -> test(wanted.find(session, call.paths()), session, call));
    }

    private ByFile test(List<PlacedMutant> mutants, Session session, BuildCall call) {
        Map<MutantKey, PlacedMutant> byKey =
                mutants.stream().collect(Collectors.toMap(PlacedMutant::key, mutant -> mutant));
        Map<MutantKey, EditorMutant> results = new ConcurrentHashMap<>();
        call.checkWanted();
        session.run(
                mutants.stream().map(PlacedMutant::listed).toList(),
                result -> {
                    call.checkWanted();
                    PlacedMutant mutant = Objects.requireNonNull(byKey.get(result.key()));
                    EditorMutant judged = mutant.shown().with(result);
                    EditorMutant before = results.put(result.key(), judged);
                    // A miss comes again once its cause is found, which is no progress.
                    if (before == null || !Objects.equals(before.status(), judged.status())) {
                        progress.accept(
                                new ByFile(Map.of(mutant.file(), new OfFile(List.of(judged)))));
                    }
                });
        ByFile answer = new ByFile();
        mutants.stream()
                .filter(mutant -> results.containsKey(mutant.key()))
                .forEach(mutant -> answer.of(mutant.file()).add(results.get(mutant.key())));
        return answer;
    }
}
