package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Flip;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PseudoTested;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The mutants whose results need a word: revised, unconfirmed, untried, or not as last time. */
final class MutantNotes {

    private record Seen(
            String id, Status status, String file, int line, @Nullable String classInSource) {}

    private final Console console;
    private final Sources sources;
    private final Map<MutantKey, Seen> seen = new HashMap<>();
    // A merged run can have a million mutants, which must share their files' names.
    private final Map<String, String> names = new HashMap<>();
    private final Map<MutantKey, MutantResult> notable = new HashMap<>();

    MutantNotes(Console console, Sources sources) {
        this.console = console;
        this.sources = sources;
    }

    /** Takes a result, and gives the status that it replaces, if any. */
    @Nullable Status add(MutantResult mutant) {
        MutantKey key = mutant.key();
        if (mutant.get(MutantResult.FALSE_CATCH_BY) != null
                || mutant.get(MutantResult.UNCONFIRMED_CATCH_BY) != null
                || mutant.isFlaky()
                || mutant.whyUntried().isPresent()) {
            notable.put(key, mutant);
        } else {
            notable.remove(key);
        }
        Location location = mutant.location();
        Seen before =
                seen.put(
                        key,
                        new Seen(
                                mutant.id(),
                                mutant.status(),
                                shared(location.file()),
                                location.line(),
                                location.classInSource()));
        return before == null ? null : before.status();
    }

    List<Section> of(RunFinished run) {
        Section withdrawn =
                new Section(
                        "WITHDRAWN",
                        "the test also fails with no mutant in, so its catch does not count");
        Section unconfirmed =
                new Section(
                        "UNCONFIRMED",
                        "the test passed when tried again, so its catch does not count");
        Section tail =
                new Section(
                        "CAUGHT IN THE TAIL",
                        "missed at first and caught on a second try, so the test is flaky");
        Section untried =
                new Section("NOT TRIED", "these could not be run, so a gate counts them as missed");
        List<MutantResult> mutants = new ArrayList<>(notable.values());
        mutants.sort(
                Comparator.comparing((MutantResult mutant) -> mutant.location().file())
                        .thenComparingInt(mutant -> mutant.location().line())
                        .thenComparing(MutantResult::id));
        for (MutantResult mutant : mutants) {
            String name = name(mutant.id(), mutant.location().file(), mutant.location().line());
            discounted(withdrawn, name, mutant.get(MutantResult.FALSE_CATCH_BY), mutant);
            discounted(unconfirmed, name, mutant.get(MutantResult.UNCONFIRMED_CATCH_BY), mutant);
            if (mutant.isFlaky()) {
                tail.add(
                        name + "  " + inWords(mutant.status(), mutant.get(MutantResult.CAUGHT_BY)));
            }
            mutant.whyUntried().ifPresent(why -> untried.add(name + "  " + why));
        }
        return List.of(
                untried,
                withdrawn,
                unconfirmed,
                tail,
                changes(run),
                pseudoTested(run),
                staleIgnores(run));
    }

    Section staleIgnores(RunFinished run) {
        Section section =
                new Section("STALE IGNORES", "their code has changed, so they no longer hold");
        List<String> stale = run.get(RunFinished.STALE_IGNORES);
        Map<String, Seen> byId = stale.isEmpty() ? Map.of() : seenById();
        for (String id : stale) {
            Seen mutant = byId.get(id);
            if (mutant == null) {
                section.add(
                        id + "  no mutant has this id now",
                        "Delete its entry from .mutastic/ignores.yaml.");
            } else {
                section.add(
                        name(id, mutant.file(), mutant.line())
                                + "  now "
                                + inWords(mutant.status(), null),
                        mutant.status().caught() || mutant.status() == Status.IGNORED
                                ? "Delete its entry from .mutastic/ignores.yaml."
                                : console.tool()
                                        .say(
                                                "Test it and delete its entry from .mutastic/ignores.yaml, or renew that with the {GOAL} {IGNORE}."));
            }
        }
        return section;
    }

    private Map<String, Seen> seenById() {
        Map<String, Seen> byId = new HashMap<>();
        seen.values().forEach(mutant -> byId.put(mutant.id(), mutant));
        return byId;
    }

    private Section pseudoTested(RunFinished run) {
        Section section =
                new Section("PSEUDO-TESTED", "tests run these methods, and pass with them emptied");
        List<PseudoTested> methods =
                Objects.requireNonNullElse(run.get(RunFinished.PSEUDO_TESTED), List.of());
        Map<String, Seen> byId = methods.isEmpty() ? Map.of() : seenById();
        for (PseudoTested each : methods) {
            String inSource =
                    each.mutants().stream()
                            .findFirst()
                            .map(byId::get)
                            .map(Seen::classInSource)
                            .orElse(null);
            Location method = new Location("", 0, each.className(), each.method(), null, inSource);
            section.add(method.methodInWords() + "  " + String.join(" ", each.mutants()));
        }
        return section;
    }

    private static void discounted(
            Section section, String name, @Nullable String test, MutantResult mutant) {
        if (test != null) {
            section.add(
                    name,
                    "without "
                            + TestNames.withoutPackage(test)
                            + " it is "
                            + inWords(mutant.status(), mutant.get(MutantResult.CAUGHT_BY)));
        }
    }

    private Section changes(RunFinished run) {
        Section section = new Section("CHANGED", "since the last run");
        List<Flip> flips =
                new ArrayList<>(
                        Objects.requireNonNullElse(
                                run.get(RunFinished.CHANGED_SINCE_LAST_RUN), List.of()));
        // What is no longer caught matters most.
        flips.sort(Comparator.comparing(flip -> flip.after().caught()));
        Map<String, Seen> byId = flips.isEmpty() ? Map.of() : seenById();
        for (Flip flip : flips) {
            Seen mutant = byId.get(flip.id());
            section.add(
                    (mutant == null ? flip.id() : name(flip.id(), mutant.file(), mutant.line()))
                            + "  was "
                            + inWords(flip.before(), flip.caughtBy())
                            + ", now "
                            + inWords(flip.after(), flip.caughtBy()));
        }
        return section;
    }

    private String shared(String name) {
        return names.computeIfAbsent(name, first -> first);
    }

    private String name(String id, String file, int line) {
        return console.nameOf(sources.pathOf(file)) + ":" + line + "  " + id;
    }

    private static String inWords(Status status, @Nullable String caughtBy) {
        return switch (status) {
            case KILLED ->
                    caughtBy == null ? "caught" : "caught by " + TestNames.withoutPackage(caughtBy);
            case TIMEOUT -> "caught by a timeout";
            case SURVIVED -> "missed";
            case NO_COVERAGE -> "not covered";
            case IGNORED -> "skipped";
        };
    }
}
