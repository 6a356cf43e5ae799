package dev.mutastic.core.mutants.ignore;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What one command of the goal {@code ignore} asks for.
 *
 * @param reason empty if none was given
 */
public record IgnoreEdit(Action action, String reason, BuildTool tool) {
    /** The reason in the commands that reports print. They must work as they stand. */
    public static final String PLACEHOLDER = "why no test can catch it";

    /** What to do with the mutant. */
    public enum Action {
        IGNORE,
        PROPOSE,
        ACCEPT
    }

    /**
     * @param ignores the very same object if there was nothing to change
     * @param lines what to tell the user, with no text from the project
     */
    public record Result(Ignores ignores, List<String> lines) {}

    public IgnoreEdit {
        if (reason.isBlank() && action != Action.ACCEPT) {
            throw new BuildProblem(
                    "An ignore needs a reason, for those who read it later.\nAdd {SET}mutastic.reason='...', and say why no test can catch the mutant.");
        }
        reason = reason.strip();
    }

    /** A mutant as it is today, in an entry that has no reason yet. */
    public static Ignore describe(Mutant mutant, ModuleLayout layout) {
        SourceView view =
                Objects.requireNonNull(
                        new SourceMapper(layout).map(List.of(mutant)).get(mutant.fingerprint()));
        return new Ignore(
                layout.id(),
                mutant.id(),
                mutant.fingerprint(),
                new Ignore.Place(
                        view.file(),
                        Math.max(0, view.line()),
                        mutant.site().owner().name(),
                        mutant.operator(),
                        view.description().replaceAll("\\s+", " ").strip()),
                new SourceLines(layout.baseDirectory(), layout.sourceEncoding())
                        .at(view.file(), view.line()),
                "",
                false);
    }

    /**
     * @param mutant from {@link #describe}
     * @throws SetupException if there is no proposal that can be accepted
     */
    public Result apply(Ignores ignores, Ignore mutant) {
        List<Ignore> known = ignores.naming(mutant.module(), mutant.fingerprint());
        Optional<Ignore> standing =
                known.stream()
                        .filter(entry -> entry.holdsFor(mutant.code()))
                        .min(Comparator.comparing(Ignore::proposed));
        if (action == Action.ACCEPT && standing.isEmpty()) {
            checkAcceptable(mutant.id(), known);
        }
        if (action == Action.PROPOSE && standing.filter(entry -> !entry.proposed()).isPresent()) {
            return result(ignores, standing.get(), "%s is already ignored, and stays so.");
        }
        String why =
                hasOwnReason()
                        ? reason
                        : standing.or(() -> known.stream().findFirst())
                                .map(Ignore::reason)
                                .orElse(reason);
        boolean proposed = action == Action.PROPOSE;
        // An entry that holds keeps its wording, so that moving code changes no line of the file.
        Ignore entry =
                standing.filter(old -> !old.code().isEmpty() && !old.module().isEmpty())
                        .filter(old -> !old.fingerprint().isEmpty())
                        .orElse(mutant)
                        .with(why, proposed);
        if (known.equals(List.of(entry))) {
            return result(ignores, entry, "%s is already " + (proposed ? "proposed." : "ignored."));
        }
        return result(ignores.with(entry, tool), entry, done());
    }

    private String done() {
        return switch (action) {
            case IGNORE -> "Ignored %s in " + Ignores.NAME + ". Commit that file.";
            case PROPOSE -> "Proposed ignoring %s in " + Ignores.NAME + ".";
            case ACCEPT -> "Accepted ignoring %s in " + Ignores.NAME + ". Commit that file.";
        };
    }

    private void checkAcceptable(String id, List<Ignore> stale) {
        if (stale.isEmpty()) {
            throw new SetupException(
                    "%s has no proposal for %s.\nTo ignore it, leave out mutastic.accept and give mutastic.reason."
                            .formatted(Ignores.NAME, id));
        }
        if (!hasOwnReason()) {
            throw new SetupException(
                    "The line of %s has changed since its entry in %s was made, so that reason may no longer hold.\nRead the line, then give the reason again with mutastic.reason."
                            .formatted(id, Ignores.NAME));
        }
    }

    private boolean hasOwnReason() {
        return !reason.isEmpty() && !reason.equals(PLACEHOLDER);
    }

    private Result result(Ignores ignores, Ignore entry, String outcome) {
        List<String> lines = new ArrayList<>(List.of(outcome.formatted(entry.id())));
        if (entry.proposed()) {
            lines.add(
                    tool.say(
                            "It leaves the queue, and counts as missed until a person accepts it with {SET}mutastic.accept."));
        }
        if (entry.reason().equals(PLACEHOLDER)) {
            lines.add(
                    "Its reason is only the placeholder \"%s\". Run the command again with the real one."
                            .formatted(PLACEHOLDER));
        }
        return new Result(ignores, lines);
    }
}
