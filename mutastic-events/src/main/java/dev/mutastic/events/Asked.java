package dev.mutastic.events;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.Status;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one id in {@code only}. A module or a shard that lacks the mutant cannot tell
 * whether another has it, so the parts are {@linkplain #merge merged} before they are judged.
 *
 * @param id a short id or a fingerprint, in lower case
 * @param found the mutants that it names
 * @param nearest if it names none, the ids that are most like it, best first
 */
public record Asked(String id, List<Found> found, List<String> nearest) {
    private static final int NEAREST_KEPT = 3;

    /** A mutant that an id names, with its last result. */
    public record Found(String module, String fingerprint, Status status) {
        public Found {
            Objects.requireNonNull(module, "module");
            Objects.requireNonNull(fingerprint, "fingerprint");
            Objects.requireNonNull(status, "status");
        }
    }

    /** Keeps only the best of {@code nearest}, and none once something is found. */
    public Asked {
        found =
                found.stream()
                        .sorted(
                                Comparator.comparing(Found::module)
                                        .thenComparing(Found::fingerprint))
                        .toList();
        nearest = found.isEmpty() ? Nearest.few(id, nearest, NEAREST_KEPT) : List.of();
    }

    /** The answers of two modules or shards as one. */
    public static List<Asked> merge(List<Asked> some, List<Asked> others) {
        Map<String, Asked> byId = new LinkedHashMap<>();
        both(some, others).forEach(asked -> byId.merge(asked.id, asked, Asked::plus));
        return List.copyOf(byId.values());
    }

    /** The line to fail the build with; empty if each id names one mutant, and it was caught. */
    public static Optional<String> failure(List<Asked> all) {
        List<String> problems = all.stream().flatMap(asked -> asked.problem().stream()).toList();
        return problems.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", problems));
    }

    /** What a failure says of an id that names no mutant. */
    public static String noneHas(String id) {
        return "No mutant of this run has the id " + id + ".";
    }

    /** The short id of the first mutant that was found. */
    static @Nullable String firstFound(List<Asked> all) {
        return all.stream()
                .flatMap(asked -> asked.found.stream())
                .map(mutant -> MutantKey.idOf(mutant.fingerprint()))
                .findFirst()
                .orElse(null);
    }

    private Asked plus(Asked other) {
        return new Asked(id, both(found, other.found), both(nearest, other.nearest));
    }

    private Optional<String> problem() {
        List<String> fingerprints = found.stream().map(Found::fingerprint).distinct().toList();
        if (fingerprints.isEmpty()) {
            return Optional.of(
                    "%s%s\nAn id changes with its code, and depends on the operators. Run without mutastic.only to see today's ids."
                            .formatted(
                                    noneHas(id),
                                    nearest.isEmpty()
                                            ? ""
                                            : " Nearest: " + String.join(", ", nearest) + "."));
        }
        if (fingerprints.size() > 1) {
            return Optional.of(
                    "The id %s names %s mutants.\nGive mutastic.only the fingerprint of the one you mean: %s."
                            .formatted(id, fingerprints.size(), String.join(" or ", fingerprints)));
        }
        return found.stream()
                .map(Found::status)
                .filter(status -> !status.caught())
                .findFirst()
                .map(status -> "The mutant " + id + " is not caught: " + why(status));
    }

    private static String why(Status status) {
        return switch (status) {
            case IGNORED -> "it is skipped, so no test ran against it.";
            case NO_COVERAGE -> "no test reaches it.";
            default -> "every test that reaches it passes.";
        };
    }

    private static <T> List<T> both(List<T> some, List<T> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}
