package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.OwedControl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Holds back one lane's catches until the control that they share has run. */
public final class WaitingCatches {
    private record Waiting(
            SuiteFinding finding,
            Function<Boolean, SuiteFinding> judge,
            Consumer<SuiteFinding> done) {
        boolean is(OwedControl.State state) {
            return finding.owed().stream().allMatch(control -> control.state() == state);
        }
    }

    private final Lane lane;
    private final List<Waiting> waiting = new ArrayList<>();

    public WaitingCatches(Lane lane) {
        this.lane = lane;
    }

    /**
     * @param judge is told whether it may put off a control
     * @param done gets the finding once it stands, now or in a later call
     */
    public void judge(Function<Boolean, SuiteFinding> judge, Consumer<SuiteFinding> done) {
        waiting.add(new Waiting(judge.apply(true), judge, done));
        release();
    }

    /** Nothing waits after this. */
    public void finish() {
        lane.runOwedControls();
        release();
    }

    private void release() {
        for (int at = 0; at < waiting.size(); at++) {
            Waiting next = waiting.get(at);
            if (next.is(OwedControl.State.PASSED)) {
                waiting.remove(at--);
                next.done().accept(next.finding());
            } else if (next.is(OwedControl.State.FAILED)) {
                waiting.remove(at);
                next.done().accept(next.judge().apply(false));
                // That may have settled a control that was passed over.
                at = -1;
            }
        }
    }
}
