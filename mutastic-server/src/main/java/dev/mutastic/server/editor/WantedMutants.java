package dev.mutastic.server.editor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.model.Span;
import dev.mutastic.server.rpc.ClientPaths;
import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the parameters of {@code discover} or {@code mutationTest} ask for.
 *
 * @param parts null for the whole project
 */
record WantedMutants(@Nullable List<Part> parts) {
    private static final Comparator<Span.Position> ORDER =
            Comparator.comparingInt(Span.Position::line).thenComparingInt(Span.Position::column);

    /**
     * A file or a folder, and perhaps only a range or some mutants in it.
     *
     * @param place a real path
     */
    record Part(Path place, @Nullable Span range, @Nullable List<String> ids) {
        boolean has(PlacedMutant mutant) {
            Span span = mutant.shown().location();
            return mutant.real().startsWith(place)
                    && (ids == null || ids.stream().anyMatch(mutant::hasId))
                    && (range == null
                            || (ORDER.compare(range.start(), span.start()) <= 0
                                    && ORDER.compare(span.end(), range.end()) <= 0));
        }
    }

    /**
     * @throws RpcError if they do not fit the protocol, or name a path outside the project
     */
    static WantedMutants byFiles(JsonNode params, ClientPaths paths) {
        if (!params.hasNonNull("files")) {
            return new WantedMutants(null);
        }
        List<Part> parts = new ArrayList<>();
        for (JsonNode file : field(params, "files", JsonNode::isArray, "a list")) {
            parts.add(
                    new Part(
                            paths.resolve(text(file, "path")),
                            file.hasNonNull("range") ? range(file.get("range")) : null,
                            null));
        }
        return new WantedMutants(parts);
    }

    /** As the protocol says, {@code mutants} wins over {@code files}. */
    static WantedMutants byMutantsOrFiles(JsonNode params, ClientPaths paths) {
        if (!params.hasNonNull("mutants")) {
            return byFiles(params, paths);
        }
        List<Part> parts = new ArrayList<>();
        for (Map.Entry<String, JsonNode> file :
                field(params, "mutants", JsonNode::isObject, "an object").properties()) {
            List<String> ids = new ArrayList<>();
            field(file.getValue(), "mutants", JsonNode::isArray, "a list")
                    .forEach(mutant -> ids.add(text(mutant, "id")));
            parts.add(new Part(paths.resolve(file.getKey()), null, ids));
        }
        return new WantedMutants(parts);
    }

    static String text(JsonNode object, String name) {
        return field(object, name, JsonNode::isTextual, "a string").textValue();
    }

    /**
     * @throws RpcError for an id that its file does not have
     */
    List<PlacedMutant> find(Session session, ClientPaths paths) {
        if (parts == null) {
            return PlacedMutant.of(session.list(), paths);
        }
        List<PlacedMutant> inFiles =
                PlacedMutant.of(
                        session.list(ClientPaths.within(parts.stream().map(Part::place).toList())),
                        paths);
        for (Part part : parts) {
            if (part.ids() != null) {
                List<PlacedMutant> found = inFiles.stream().filter(part::has).toList();
                for (String id : part.ids()) {
                    if (found.stream().noneMatch(mutant -> mutant.hasId(id))) {
                        throw RpcError.invalidParams(
                                "%s has no mutant \"%s\". Its code may have changed: discover its mutants again.",
                                paths.nameOf(part.place()), id);
                    }
                }
            }
        }
        return inFiles.stream()
                .filter(mutant -> parts.stream().anyMatch(part -> part.has(mutant)))
                .toList();
    }

    /** The real paths that are asked for as a whole. */
    Stream<Path> wholePlaces() {
        return Stream.ofNullable(parts)
                .flatMap(List::stream)
                .filter(part -> part.range() == null)
                .map(Part::place);
    }

    private static Span range(JsonNode range) {
        Span span = new Span(position(range, "start"), position(range, "end"));
        if (ORDER.compare(span.start(), span.end()) > 0) {
            throw RpcError.invalidParams("A range must not end before it starts.");
        }
        return span;
    }

    private static Span.Position position(JsonNode range, String name) {
        JsonNode position = field(range, name, JsonNode::isObject, "an object");
        return new Span.Position(number(position, "line"), number(position, "column"));
    }

    /** A client may mean the end of a line by a number that no int holds. The cast caps it. */
    private static int number(JsonNode position, String name) {
        return (int) field(position, name, JsonNode::isNumber, "a number").doubleValue();
    }

    private static JsonNode field(
            JsonNode object, String name, Predicate<JsonNode> fits, String kind) {
        if (!fits.test(object.path(name))) {
            throw RpcError.invalidParams("\"%s\" must be %s.", name, kind);
        }
        return object.path(name);
    }
}
