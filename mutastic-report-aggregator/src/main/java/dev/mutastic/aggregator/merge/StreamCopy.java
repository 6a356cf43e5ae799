package dev.mutastic.aggregator.merge;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventReader;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes on what lies between a part's first and last events, and checks that it is all there. */
final class StreamCopy implements EventSink {
    private final StoredStream part;
    private final EventSink sink;
    private final Map<String, Map<String, Status>> byModule = new LinkedHashMap<>();
    private boolean begun;
    private @Nullable RunFinished finished;
    private @Nullable String fault;

    StreamCopy(StoredStream part, EventSink sink) {
        this.part = part;
        this.sink = sink;
        part.modules().forEach(module -> byModule.put(module.module(), new HashMap<>()));
    }

    /** The part's last event, with {@code modules}; or empty, once the refusals say why. */
    Optional<RunFinished> run(MergeProblems problems) {
        try {
            EventReader.read(part.file(), this);
        } catch (EventReader.Unreadable e) {
            fault = "is cut short or damaged at line " + e.line();
        }
        RunFinished last = finished;
        if (fault == null && last != null) {
            List<ModuleTotals> modules = totals(last);
            Tally all = modules.stream().map(ModuleTotals::tally).reduce(Tally.NONE, Tally::plus);
            if (all.equals(last.tally())) {
                return Optional.of(last.with(RunFinished.MODULES, modules));
            }
            fault =
                    all.total() == last.tally().total()
                            ? "is damaged: its results do not add up to its totals"
                            : "is cut short or damaged: it has %s results for %s mutants"
                                    .formatted(all.total(), last.tally().total());
        }
        problems.add(
                part.name()
                        + " "
                        + Objects.requireNonNullElse(fault, "is cut short: it has no run-finished")
                        + ".");
        return Optional.empty();
    }

    /** The mutants that it had of a module. */
    Set<String> fingerprintsOf(String module) {
        return byModule.getOrDefault(module, Map.of()).keySet();
    }

    @Override
    public void accept(Event<?> read) {
        if (fault != null) {
            return;
        }
        Rebase rebase = part.rebase();
        Event<?> event = rebase == null ? read : rebase.apply(read);
        if (finished != null || (begun && event instanceof RunStarted)) {
            fault = "is damaged: it holds more than one run";
        } else if (event instanceof RunStarted started) {
            begun = true;
            fault =
                    started.equals(part.started())
                            ? null
                            : "was replaced while it was being merged";
        } else if (event instanceof RunFinished last) {
            finished = last;
        } else if (!(event instanceof MutantResult mutant) || counted(mutant)) {
            sink.accept(event);
        }
    }

    private boolean counted(MutantResult mutant) {
        Map<String, Status> statuses = byModule.get(mutant.get(MutantResult.MODULE));
        String fingerprint = mutant.get(MutantResult.FINGERPRINT);
        if (statuses == null || !isFingerprint(fingerprint)) {
            fault = "is damaged: the mutant " + mutant.id() + " is not one of its run";
        } else if (statuses.put(fingerprint, mutant.status()) != null && !mutant.isRevision()) {
            fault = "is damaged: it has the mutant " + mutant.id() + " twice";
        }
        return fault == null;
    }

    private static boolean isFingerprint(String text) {
        return text.length() == 16 && text.chars().allMatch(HexFormat::isHexDigit);
    }

    private List<ModuleTotals> totals(RunFinished last) {
        Map<String, ModuleTotals> stated = new HashMap<>();
        Objects.requireNonNullElse(last.get(RunFinished.MODULES), List.<ModuleTotals>of())
                .forEach(module -> stated.put(module.module(), module));
        List<ModuleTotals> totals = new ArrayList<>();
        byModule.forEach(
                (module, statuses) -> {
                    Tally tally = Tally.NONE;
                    for (Status status : statuses.values()) {
                        tally = tally.plus(status);
                    }
                    ModuleTotals own = stated.get(module);
                    totals.add(
                            own == null
                                    ? ModuleTotals.of(
                                                    module,
                                                    tally,
                                                    last.get(RunFinished.TESTS),
                                                    last.get(RunFinished.DURATION_MS))
                                            .leaving(last.unjudged())
                                    : ModuleTotals.of(module, tally, own.tests(), own.durationMs())
                                            .leaving(own.unjudgedCount()));
                });
        return totals;
    }
}
