package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Term;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares scripts on three copies of the project's classes: one with the mutant, one without, and
 * a control, whose objects have other identity hashes, to confirm what seems to differ.
 */
public final class ScriptComparer {
    private static final int MOST_RENEWALS = 16;
    private static final int MOST_CLOCK_STOPS = 2;

    /**
     * No test should depend on the time zone, and this one has another date than UTC for most of
     * the day.
     */
    private static final String OTHER_ZONE = "Pacific/Chatham";

    /** A mutant has hung only if it takes this many times what the real code may. */
    private static final int PATIENCE = 5;

    /** Hangs are dear, and one is enough for a test: after these, the rest are discarded. */
    private static final int MOST_HANGS = 3;

    /**
     * To read state back costs as much as ten scripts, so marks that no getter showed are sampled.
     */
    private static final int READ_BACKS_OF_A_KIND = 16;

    private static final int ONE_READ_BACK_IN = 6;

    /**
     * How many scripts in a row left the mutant's mark in just these fields, and showed nothing.
     */
    private final Map<List<String>, Integer> vainReadBacks = new HashMap<>();

    /** The branches that such scripts took, without and with the mutant. Others are always read. */
    private final Set<List<Integer>> waysReadBack = new HashSet<>();

    private final LabHost host;
    private ClassesCopy plain;
    private ClassesCopy control;
    private ClassesCopy mutated;
    private Experiment asked = new Experiment();
    private double factor = 1;
    private int renewals;
    private int hangs;
    private int lastMutant = Switch.OFF;

    /** Some script for that mutant has left state behind, so each is watched by itself. */
    private boolean leavesState;

    public ScriptComparer(LabHost host) {
        this.host = host;
        plain = new ClassesCopy(host, Switch.OFF);
        control = new ClassesCopy(host, Switch.OFF);
        mutated = new ClassesCopy(host, Switch.OFF);
    }

    /** What earlier scripts left in lazy fields must not turn on which files this lab was given. */
    public void forgetScripts() {
        plain.dirty = true;
        control.dirty = true;
        mutated.dirty = true;
    }

    public void compare(Experiment experiment, Getters getters, Consumer<Observations.One> each) {
        factor = Math.max(1, experiment.timeoutFactor);
        hangs = 0;
        renewals = 0;
        asked = experiment;
        LabDates.hold();
        TakenBranches.follow(experiment.followed);
        WideComparisons.want(experiment.comparesWide);
        NotedCalls.follow(experiment.noting);
        plain = plain.clean(host);
        control = control.clean(host);
        mutated =
                mutated.turnedTo(
                        host,
                        experiment.mutant,
                        experiment.inInitialiser,
                        !experiment.singleClasses.isEmpty());
        if (experiment.mutant != lastMutant) {
            lastMutant = experiment.mutant;
            leavesState = false;
            vainReadBacks.clear();
            waysReadBack.clear();
        }
        List<List<Call>> scripts = experiment.scripts;
        List<@Nullable ScriptRun> with =
                leavesState ? null : runTogether(mutated, scripts, i -> true);
        List<@Nullable ScriptRun> today =
                with == null ? null : runTogether(plain, scripts, i -> differed(with.get(i)));
        plain = plain.clean(host);
        mutated = mutated.clean(host);
        for (int i = 0; i < scripts.size(); i++) {
            Observations.One seen = new Observations.One();
            try {
                if (with != null && today != null) {
                    observe(scripts.get(i), today.get(i), with.get(i), getters, seen);
                } else {
                    observeAlone(scripts.get(i), getters, seen);
                }
                sharpen(getters, seen);
            } catch (LinkageError | TypeNotPresentException | OutOfMemoryError unreadable) {
                seen.discarded = true;
            }
            each.accept(seen);
        }
        WideComparisons.want(false);
        LabDates.release();
    }

    /**
     * To look at the static state can cost more than many scripts, and few change any, so it is
     * done once for them all. Null if some script left anything behind, or ran the mutant in an
     * initialiser.
     */
    private @Nullable List<@Nullable ScriptRun> runTogether(
            ClassesCopy side, List<List<Call>> scripts, IntPredicate wanted) {
        Statics.follow(side.watch);
        int threads = Thread.activeCount();
        List<@Nullable ScriptRun> runs = new ArrayList<>();
        int hung = 0;
        for (int i = 0; i < scripts.size(); i++) {
            ScriptRun run =
                    wanted.test(i) && mayRun(scripts.get(i), hung)
                            ? new ScriptRun(host, side, scripts.get(i), factor)
                            : null;
            hung += run != null && run.last().kind == Ending.Kind.HUNG ? 1 : 0;
            runs.add(run);
        }
        Statics.Taken statics = Statics.take();
        boolean changed =
                side.isChangedBy(statics, asked, runs.stream().anyMatch(ScriptComparer::differed));
        leavesState = host.restoreEnvironment() || changed || Thread.activeCount() > threads;
        side.dirty |= changed || statics.spoiled;
        return leavesState || statics.spoiled ? null : runs;
    }

    private ScriptRun watched(ClassesCopy side, List<Call> script, int patience) {
        return ScriptRun.watched(host, side, script, factor * patience, asked);
    }

    private static boolean differed(@Nullable ScriptRun run) {
        return run != null && run.differed;
    }

    private boolean mayRun(List<Call> script, int hung) {
        return !script.isEmpty() && hung < MOST_HANGS && host.clockStops() < MOST_CLOCK_STOPS;
    }

    private void observeAlone(List<Call> script, Getters getters, Observations.One seen) {
        ScriptRun with = mayRun(script, hangs) ? watched(mutated, script, 1) : null;
        hangs += with != null && with.last().kind == Ending.Kind.HUNG ? 1 : 0;
        observe(script, differed(with) ? watched(plain, script, 1) : null, with, getters, seen);
    }

    /** Where the mutant never differed, the run with it stands for the one without. */
    private void observe(
            List<Call> script,
            @Nullable ScriptRun without,
            @Nullable ScriptRun with,
            Getters getters,
            Observations.One seen) {
        ScriptRun today = differed(with) ? without : with;
        if (today == null || with == null) {
            seen.discarded = true;
            return;
        }
        int end = today.endings.size() - 1;
        seen.reached = with.reached;
        seen.differed = with.differed;
        seen.gap = with.differed ? 0 : with.gap;
        seen.branches = with.branches;
        seen.compared = with.differed ? seen.compared : with.compared;
        seen.leavesState = today.leftState;
        seen.threwAt = today.last().kind == Ending.Kind.THREW ? end : -1;
        seen.discarded = !Endings.canBePinned(today.last());
        if (!seen.differed || seen.discarded) {
            return;
        }
        int shared = Math.min(end, with.endings.size() - 1);
        if (differInIdentity(today.last(), with.last())) {
            // What the two objects hold says more than that they are two.
            readBack(script, today, with, getters, seen);
            if (!seen.telling.isEmpty()) {
                return;
            }
        }
        for (int step = shared; step >= 0; step--) {
            if (Endings.tellApart(today.endings.get(step), with.endings.get(step))
                    && confirm(script.subList(0, step + 1), today.endings.get(step), seen)) {
                return;
            }
        }
        if (today.last().isNormal() && with.last().isNormal() && asked.noting == null) {
            readBack(script, today, with, getters, seen);
        }
    }

    /** Whether one is a new object, and the other is one that the script has already. */
    private static boolean differInIdentity(Ending today, Ending with) {
        Ending known = today.kind == Ending.Kind.COMPLETED ? with : today;
        return (today.kind == Ending.Kind.COMPLETED || with.kind == Ending.Kind.COMPLETED)
                && known.kind == Ending.Kind.RETURNED
                && (known.value.kind == Term.Kind.RESULT
                        || (known == with && known.value.kind == Term.Kind.CONSTANT));
    }

    private void readBack(
            List<Call> script,
            ScriptRun today,
            ScriptRun with,
            Getters getters,
            Observations.One seen) {
        host.startClock();
        ScriptRun.allowSteps(factor);
        FieldDigests real = new FieldDigests(today.objects());
        FieldDigests other = new FieldDigests(with.objects());
        seen.changedFields = real.fieldsUnlike(other);
        if (real.isSameAs(other) && !with.side.tainted) {
            return;
        }
        int vain = vainReadBacks.merge(seen.changedFields, 1, Integer::sum);
        boolean newWay =
                waysReadBack.add(
                        Arrays.asList(
                                Arrays.hashCode(today.branches), Arrays.hashCode(with.branches)));
        if (vain > READ_BACKS_OF_A_KIND
                && vain % ONE_READ_BACK_IN != 0
                && !newWay
                && !with.side.tainted) {
            return;
        }
        for (List<Call> longer :
                PairedWalk.differences(script, today, with, getters, asked.readers)) {
            if (confirm(longer, null, seen)) {
                vainReadBacks.clear();
                return;
            }
        }
    }

    /** Runs the script as a test would meet it: on classes that no other script has changed. */
    private boolean confirm(List<Call> script, @Nullable Ending before, Observations.One seen) {
        if ((plain.dirty || control.dirty || mutated.dirty) && ++renewals > MOST_RENEWALS) {
            return false;
        }
        Ending expected = plain.dirty ? null : before;
        plain = plain.clean(host);
        control = control.clean(host);
        mutated = mutated.clean(host);

        // A class initialiser may draw a random number, once.
        ScriptRun today = steady(script);
        today = today == null ? steady(script) : today;
        if (today == null) {
            return false;
        }
        ScriptRun with = watched(mutated, script, PATIENCE);
        boolean cutShort = with.endings.size() < script.size();
        if (today.endings.size() < script.size()
                || (cutShort && !today.last().isNormal())
                || !Endings.tellApart(today.last(), with.last())
                || (!cutShort && with.endsWithObject(today.last().value))
                || (expected != null && !Endings.same(expected, today.last()))
                || !repeats(script, today, true)) {
            return false;
        }
        seen.telling = script;
        seen.today = today.last();
        seen.withMutant = with.last();
        seen.leavesState = today.leftState;
        return true;
    }

    /** Goes on to a getter, where a test could only assert that the call gives something. */
    private void sharpen(Getters getters, Observations.One seen) {
        if (seen.telling.isEmpty() || seen.leavesState || !Readings.couldSayMore(seen)) {
            return;
        }
        Probes.take(false);
        Probes.record(true);
        List<Call> longer =
                Readings.after(seen.telling, watched(control, seen.telling, 1), getters);
        Probes.record(false);
        if (!Probes.take(false).marks.isEmpty() || longer == null) {
            return;
        }
        ScriptRun today = watched(control, longer, 1);
        if (today.endings.size() == longer.size()
                && today.last().kind == Ending.Kind.RETURNED
                && !today.leftState
                && repeats(longer, today, false)) {
            seen.telling = longer;
            seen.today = today.last();
            if (seen.withMutant.isNormal()) {
                // The getter is called on the mutant's null.
                seen.withMutant = ScriptRun.threw(new NullPointerException());
            }
        }
    }

    /** A run on the control; null if it used randomness, or a clock that the lab cannot set. */
    private @Nullable ScriptRun steady(List<Call> script) {
        Probes.take(false);
        Probes.record(true);
        ScriptRun run = watched(control, script, 1);
        Probes.record(false);
        return Probes.take(false).marks.isEmpty() ? run : null;
    }

    /** Whether it ends alike when run again, in another time zone and on other dates. */
    private boolean repeats(List<Call> script, ScriptRun first, boolean withMutant) {
        LabDates.takeRead();
        if (!endsAlike(script, first)) {
            return false;
        }
        if (!first.leftState) {
            // The run puts it back.
            TimeZone.setDefault(TimeZone.getTimeZone(OTHER_ZONE));
            if (!endsAlike(script, first)) {
                return false;
            }
        }
        boolean alike = true;
        for (Instant date :
                LabDates.takeRead() ? LabDates.OTHERS : Collections.<Instant>emptyList()) {
            LabDates.jumpFrom(date);
            alike = alike && endsAlike(script, first);
            LabDates.jumpFrom(date);
            alike =
                    alike
                            && (!withMutant
                                    || Endings.tellApart(
                                            first.last(),
                                            watched(mutated, script, PATIENCE).last()));
        }
        LabDates.hold();
        return alike;
    }

    private boolean endsAlike(List<Call> script, ScriptRun first) {
        ScriptRun again = watched(plain, script, 1);
        return again.endings.size() == script.size() && Endings.same(first.last(), again.last());
    }
}
