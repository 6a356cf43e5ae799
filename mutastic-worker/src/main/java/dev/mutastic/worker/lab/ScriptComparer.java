package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Term;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compares scripts on three copies of the project's classes: one with the mutant, one without, and
 * a control, whose objects have other identity hashes, to confirm what seems to differ.
 */
public final class ScriptComparer {
    private static final int MOST_RENEWALS = 16;
    private static final int MOST_CLOCK_STOPS = 2;
    private static final int REPEATS = 2;
    private static final int REPEATS_IF_VARYING = 24;

    /** A mutant has hung only if it takes this many times what the real code may. */
    private static final int PATIENCE = 5;

    /** Hangs are dear, and one is enough for a test: after these, the rest are discarded. */
    private static final int MOST_HANGS = 3;

    private final LabHost host;
    private ClassesCopy plain;
    private ClassesCopy control;
    private ClassesCopy mutated;
    private double factor = 1;
    private int renewals;
    private int hangs;

    public ScriptComparer(LabHost host) {
        this.host = host;
        plain = new ClassesCopy(host, Switch.OFF);
        control = new ClassesCopy(host, Switch.OFF);
        mutated = new ClassesCopy(host, Switch.OFF);
    }

    public void compare(Experiment experiment, Consumer<Observations.One> each) {
        factor = Math.max(1, experiment.timeoutFactor);
        hangs = 0;
        renewals = 0;
        plain = clean(plain, Switch.OFF);
        mutated = clean(mutated, experiment.mutant);
        Getters getters = new Getters(experiment.accessors);
        for (List<Call> script : experiment.scripts) {
            Observations.One seen = new Observations.One();
            seen.discarded =
                    script.isEmpty()
                            || hangs >= MOST_HANGS
                            || host.clockStops() >= MOST_CLOCK_STOPS;
            try {
                if (!seen.discarded) {
                    observe(script, getters, seen);
                    sharpen(getters, seen);
                }
            } catch (LinkageError | TypeNotPresentException | OutOfMemoryError unreadable) {
                seen.discarded = true;
            }
            each.accept(seen);
        }
    }

    private void observe(List<Call> script, Getters getters, Observations.One seen) {
        ScriptRun with = new ScriptRun(host, mutated, script, factor);
        ScriptRun today =
                with.reached || with.leftState ? new ScriptRun(host, plain, script, factor) : with;
        int end = today.endings.size() - 1;
        seen.reached = with.reached;
        seen.leavesState = today.leftState;
        seen.threwAt = today.last().kind == Ending.Kind.THREW ? end : -1;
        seen.discarded = !Endings.canBePinned(today.last());
        if (!seen.reached || seen.discarded) {
            return;
        }
        hangs += with.last().kind == Ending.Kind.HUNG ? 1 : 0;
        int shared = Math.min(end, with.endings.size() - 1);
        for (int step = shared; step >= 0; step--) {
            if (Endings.tellApart(today.endings.get(step), with.endings.get(step))
                    && confirm(script.subList(0, step + 1), today.endings.get(step), seen)) {
                return;
            }
        }
        if (today.last().isNormal() && with.last().isNormal()) {
            for (List<Call> longer : ReadBack.differences(script, today, with, getters)) {
                if (confirm(longer, null, seen)) {
                    return;
                }
            }
        }
    }

    /** Runs the script as a test would meet it: on classes that no other script has changed. */
    private boolean confirm(List<Call> script, @Nullable Ending before, Observations.One seen) {
        if ((plain.dirty || control.dirty || mutated.dirty) && ++renewals > MOST_RENEWALS) {
            return false;
        }
        Ending expected = plain.dirty ? null : before;
        plain = clean(plain, Switch.OFF);
        control = clean(control, Switch.OFF);
        mutated = clean(mutated, mutated.mutant);
        Probes.take(false);
        Probes.record(true);
        ScriptRun today = new ScriptRun(host, control, script, factor);
        Probes.record(false);
        boolean varying = !Probes.take(false).marks.isEmpty();
        ScriptRun with = new ScriptRun(host, mutated, script, factor * PATIENCE);
        boolean cutShort = with.endings.size() < script.size();
        if (today.endings.size() < script.size()
                || (cutShort && !today.last().isNormal())
                || !Endings.tellApart(today.last(), with.last())
                || (expected != null && !Endings.same(expected, today.last()))
                || (varying && isReading(today.last()))
                || !repeats(script, today, varying)) {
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
                Readings.after(
                        seen.telling, new ScriptRun(host, control, seen.telling, factor), getters);
        Probes.record(false);
        if (!Probes.take(false).marks.isEmpty() || longer == null) {
            return;
        }
        ScriptRun today = new ScriptRun(host, control, longer, factor);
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

    /** A date stays the same all day, so repeating cannot show that a value came from the clock. */
    private static boolean isReading(Ending ending) {
        return ending.kind == Ending.Kind.RETURNED
                && ending.value.kind != Term.Kind.NULL
                && ending.value.kind != Term.Kind.RESULT;
    }

    private boolean repeats(List<Call> script, ScriptRun first, boolean varying) {
        int times = first.leftState ? 1 : varying ? REPEATS_IF_VARYING : REPEATS;
        for (int i = 0; i < times; i++) {
            ScriptRun again = new ScriptRun(host, plain, script, factor);
            if (again.endings.size() < script.size() || !Endings.same(first.last(), again.last())) {
                return false;
            }
        }
        return true;
    }

    private ClassesCopy clean(ClassesCopy side, int mutant) {
        if (!side.dirty && side.mutant == mutant) {
            return side;
        }
        side.close();
        return new ClassesCopy(host, mutant);
    }
}
