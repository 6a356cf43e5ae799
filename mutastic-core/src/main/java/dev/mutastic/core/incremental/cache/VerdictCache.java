package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.incremental.impact.ChangedParts;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.incremental.impact.Input;
import dev.mutastic.core.incremental.impact.Inputs;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.ProjectPart;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run's use of a module's stored verdicts. It reads them while the run finds its mutants. */
public final class VerdictCache implements EarlierVerdicts, AutoCloseable {

    private final Inputs inputs;
    private final List<TestSetup> setups;
    private final List<Path> roots;
    private final Rechecks rechecks;
    private final Notices notices;
    private final Store store;

    private final CompletableFuture<StoredVerdicts> reading;
    private @Nullable CacheKeys keys;
    private @Nullable StoredVerdicts written;
    private List<Input> changedInputs = List.of();
    private volatile boolean anyHolds;
    private final AtomicBoolean explained = new AtomicBoolean();
    private int partsNoted;
    private int flakyNoted;

    public VerdictCache(
            CacheSettings settings,
            ModuleLayout layout,
            List<TestSetup> setups,
            Rechecks rechecks,
            Notices notices) {
        this.inputs = new Inputs(settings.root(), settings.rebuilt(), setups);
        this.setups = setups;
        this.roots =
                setups.stream().flatMap(setup -> setup.projectRoots().stream()).distinct().toList();
        this.rechecks = rechecks;
        this.notices = notices;

        this.store = new Store(settings, layout.id(), notices);
        this.reading =
                CompletableFuture.supplyAsync(
                        () ->
                                StoredVerdicts.of(
                                        store, new Parts(CodeIndex.of(layout, setups), inputs)),
                        new Background("mutastic-cache"));
    }

    /**
     * What the changes since the last finished run mean for the module's tests. Empty if no such
     * run is stored. It writes nothing.
     */
    public static Optional<Impact> impactSinceLastRun(
            CacheSettings settings, ModuleLayout layout, List<TestSetup> setups, Notices notices) {
        StoreContents stored = new Store(settings, layout.id(), notices).peek().orElse(null);
        RecordedTests tests = stored == null ? null : stored.tests();
        if (stored == null || tests == null) {
            return Optional.empty();
        }
        Parts today =
                new Parts(
                        CodeIndex.of(layout, setups),
                        new Inputs(settings.root(), settings.rebuilt(), setups));
        return Optional.of(
                new Impact(
                        tests,
                        new ChangedParts(stored.parts(), today),
                        settings.environment().equals(stored.environment())));
    }

    /** False if the run is sure to need a JVM. */
    public boolean mayReplay() {
        return store.hasFinishedRun();
    }

    /**
     * Gives the listener every stored verdict, if all these mutants have one and nothing has
     * changed. Otherwise it gives none, and the result is empty.
     */
    public Optional<EngineSummary> replay(List<Mutant> mutants, EngineListener listener) {
        StoredVerdicts known = latest();
        FinishedRuns finished = known.finished().orElse(null);
        if (finished == null) {
            return Optional.empty();
        }
        changedInputs = inputs.changedSince(finished.inputs());
        if (!changedInputs.isEmpty() || finished.code() != known.hashOfCode(setups)) {
            return Optional.empty();
        }
        List<Verdict> verdicts =
                mutants.stream()
                        .flatMap(mutant -> known.entryFor(mutant, rechecks).stream())
                        .flatMap(entry -> finished.verdictOn(entry, roots).stream())
                        .toList();
        if (verdicts.size() < mutants.size()) {
            return Optional.empty();
        }
        EngineSummary summary = finished.summary();
        summary.failing()
                .forEach(test -> notices.warn(test + " fails with no mutant in, and is left out."));
        listener.testsPassed(summary.tests(), 0);
        for (int i = 0; i < mutants.size(); i++) {
            listener.decided(mutants.get(i), verdicts.get(i));
        }
        return Optional.of(summary);
    }

    /** What a replay now depends on. Empty if there can be none, or it has warnings to give. */
    public Optional<StoredEvents.Basis> basis() {
        Optional<FinishedRuns> finished = latest().finished();
        OptionalLong hash = store.hashOfVerdicts();
        return finished.filter(last -> hash.isPresent() && last.summary().failing().isEmpty())
                .filter(
                        last ->
                                last.inputs().keySet().stream()
                                        .allMatch(
                                                key ->
                                                        ProjectPart.parse(key)
                                                                        instanceof Input input
                                                                && input.isCheckable()))
                .map(last -> new StoredEvents.Basis(hash.getAsLong(), last.inputs()));
    }

    /** A hash of the tests, and all that they run, on which a mutant's stored verdict rests. */
    public Optional<Long> groundsOf(String fingerprint) {
        return Optional.ofNullable(latest().entries().get(fingerprint)).map(StoredVerdict::tests);
    }

    private StoredVerdicts latest() {
        return written == null ? known() : written;
    }

    @Override
    public MethodNumbers methodNumbers() {
        return known().parts();
    }

    @Override
    public void open(List<Suite> suites) {
        open(suites, null);
    }

    /** {@code earlier} stands in for the test classes that the suites leave out. */
    void open(List<Suite> suites, @Nullable RecordedTests earlier) {
        anyHolds = false;
        keys = new CacheKeys(known().parts(), suites, earlier);
    }

    @Override
    public Optional<Earlier> find(Mutant mutant, int number) {
        StoredVerdict last = known().last().get(mutant.fingerprint());
        StoredCatch stored = last == null ? null : last.caught();
        Catch caught = stored == null ? null : stored.among(keys().suites(), roots).orElse(null);
        if (stored != null && caught == null) {
            return Optional.empty();
        }
        boolean holds =
                entryFor(mutant)
                        .filter(entry -> keys().stillHolds(entry, mutant, number, caught))
                        .isPresent();
        if (holds) {
            anyHolds = true;
        }
        return Optional.of(new Earlier(caught, holds));
    }

    @Override
    public void decided(Decision decision, List<String> flaky) {
        explain(anyHolds);
        addToJournal(decision, flaky);
    }

    /** Says, once, why earlier verdicts are not reused. */
    void explain(boolean someAre) {
        StoredVerdicts known = known();
        if (known.finished().isEmpty() && known.last().isEmpty()) {
            return;
        }
        if (!explained.getAndSet(true)) {
            if (someAre) {
                ReuseNotice.ofSome(changedInputs).ifPresent(notices::info);
            } else {
                notices.info(ReuseNotice.ofAll(changedInputs, known.impact().get()));
            }
        }
    }

    void addToJournal(Decision decision, List<String> flaky) {
        boolean keeps =
                !decision.verdict().cached() && !decision.provisional() && isSteady(decision);
        StoredVerdict entry = keeps ? keys().entryOf(decision, roots) : null;
        synchronized (store) {
            if (entry != null || flaky.size() > flakyNoted) {
                Map<String, Long> parts = known().parts().hashesFrom(partsNoted);
                store.append(
                        new Journal.Line(
                                entry, flaky.size() > flakyNoted ? flaky : List.of(), parts));
                partsNoted += parts.size();
                flakyNoted = Math.max(flakyNoted, flaky.size());
            }
        }
    }

    @Override
    public void settled(List<Decision> decisions, EngineSummary summary) {
        settled(
                decisions,
                summary,
                keys().record(List.of(), Shortcut.suits(setups) && isClean(summary)),
                decision -> keys().entryOf(decision, roots));
    }

    void settled(
            List<Decision> decisions,
            EngineSummary summary,
            RecordedTests tests,
            Function<Decision, StoredVerdict> entryOf) {
        Map<String, StoredVerdict> entries = new TreeMap<>(known().entries());
        Map<String, Verdict> verdicts = new HashMap<>();
        for (Decision decision : decisions) {
            String fingerprint = decision.mutant().fingerprint();
            verdicts.put(fingerprint, decision.verdict());
            if (!isSteady(decision)) {
                entries.remove(fingerprint);
            } else if (!decision.verdict().cached()) {
                entries.put(fingerprint, entryOf.apply(decision));
            }
        }
        entries.values()
                .removeIf(
                        entry ->
                                entry.caught() != null
                                        && summary.flaky().contains(entry.caught().test()));
        FinishedRuns fresh = FinishedRuns.empty(known().hashOfCode(setups), summary);
        FinishedRuns finished =
                known().finished()
                        .filter(fresh::agreesWith)
                        .filter(last -> inputs.changedSince(last.inputs()).isEmpty())
                        .orElse(fresh)
                        .with(verdicts)
                        .withInputs(inputsOf(entries.values(), tests));
        store.write(known().parts().hashesFrom(0), List.copyOf(entries.values()), finished, tests);
        written = known().with(entries, finished);
    }

    @Override
    public void close() {
        reading.exceptionally(unused -> null).join();
        store.close();
    }

    /** False if a recheck changed the verdict, which the next run should then decide again. */
    private static boolean isSteady(Decision decision) {
        Verdict.Rechecked rechecked = decision.verdict().rechecked();
        return rechecked.unconfirmedCatchBy() == null && !rechecked.caughtInTail();
    }

    Optional<StoredVerdict> entryFor(Mutant mutant) {
        return known().entryFor(mutant, rechecks);
    }

    Optional<StoredVerdict> missFor(Mutant mutant) {
        return known().missFor(mutant, rechecks);
    }

    boolean wantsEveryCatch() {
        return rechecks.killMatrix();
    }

    /** Whether no test failed with no mutant in, even once. */
    static boolean isClean(EngineSummary summary) {
        return summary.failing().isEmpty()
                && summary.flaky().isEmpty()
                && summary.flakyEvidence().isEmpty();
    }

    /** The inputs of all tests, also those that this run left out, and of all stored verdicts. */
    private Map<String, Long> inputsOf(Collection<StoredVerdict> entries, RecordedTests tests) {
        BitSet used = keys().partsOfAll();
        entries.forEach(entry -> used.or(BitSet.valueOf(entry.parts())));
        tests.classes().forEach(each -> used.or(BitSet.valueOf(each.parts())));
        return known().parts().hashesOfInputs(used);
    }

    List<Path> roots() {
        return roots;
    }

    CacheKeys keys() {
        return Objects.requireNonNull(keys, "the tests have not run yet");
    }

    StoredVerdicts known() {
        return Background.await(reading);
    }
}
