package dev.mutastic.core.verdict;

import dev.mutastic.core.fork.Slots;
import dev.mutastic.core.fork.Worker;
import dev.mutastic.core.fork.Workers;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.Isolation;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Where mutants meet one suite: its lanes, its judge, and the checks on what the judge finds. */
final class Court {
    private final Suite suite;
    private final EngineSettings settings;
    private final List<Lane> lanes;
    private final TestOrder order = new TestOrder();
    private final Slots slots;
    private final Judge ofCode;
    private final Judge ofAnnotations;
    private final KillMatrix matrix;
    private final Audit audit;
    private int widest = 1;

    Court(
            Suite suite,
            EngineSettings settings,
            Workers workers,
            Slots slots,
            Flakes flakes,
            int mutants) {
        this.slots = slots;
        this.suite = suite;
        this.settings = settings;
        int width = suite.holdsPort() ? 1 : Math.max(1, Math.min(settings.workers(), mutants));
        this.lanes =
                IntStream.rangeClosed(1, width)
                        .mapToObj(number -> new Lane(suite, workers, number))
                        .toList();
        Controls controls = new Controls(suite, flakes);
        this.ofAnnotations = new ReferenceJudge(suite, controls, order);
        this.ofCode =
                isReference()
                        ? new ReferenceJudge(suite, controls, order)
                        : new FastJudge(suite, controls, order);
        this.matrix = new KillMatrix(suite, controls);
        this.audit = new Audit(suite, controls);
    }

    /** Takes over the worker that ran the coverage pass. */
    void adopt(Worker recorded) {
        if (isReference()) {
            recorded.finish();
        } else {
            lanes.get(0).adopt(recorded, true);
        }
    }

    /** The most lanes that have been at work at once. */
    int widest() {
        return widest;
    }

    boolean isDue(Docket docket) {
        return docket.awaits(suite, settings.rechecks().killMatrix())
                && (suite.coverage().reaches(docket.number())
                        || ((isReference() || docket.mutant().annotation() != null)
                                && !docket.isInTail()));
    }

    /** Those in the survivor tail come last, and one at a time. */
    void hear(List<Docket> due, Consumer<Docket> heard) {
        long start = System.nanoTime();
        List<Docket> main = due.stream().filter(docket -> !docket.isInTail()).toList();
        int width = Math.min(lanes.size(), main.size());
        widest = Math.max(widest, width);
        Set<Lane> busy = ConcurrentHashMap.newKeySet();
        busy.add(lanes.get(0));
        Lanes.drain(
                lanes.subList(0, width),
                slots,
                main,
                (lane, docket) -> {
                    busy.add(lane);
                    hear(docket, lane);
                    heard.accept(docket);
                });
        due.stream().filter(Docket::isInTail).forEach(docket -> hear(docket, lanes.get(0)));
        lanes.get(0).unlockServers();
        audit.run(lanes.stream().filter(busy::contains).toList(), slots, System.nanoTime() - start);
    }

    /** The test that failed goes first for this mutant and its neighbours. */
    void learn(Docket docket, Failure failure) {
        suite.coverage().unitsOf(failure.id).stream()
                .limit(1)
                .forEach(unit -> order.learn(docket.mutant().site(), unit));
    }

    /** Ends its JVMs. Another hearing starts new ones. */
    void adjourn() {
        lanes.parallelStream().forEach(Lane::close);
        lanes.forEach(slots::giveBack);
    }

    private void hear(Docket docket, Lane lane) {
        long start = System.nanoTime();
        Hearing hearing = new Hearing(lane, docket.mutant(), docket.number(), docket.trail());
        List<Failure> failures = new ArrayList<>();
        decide(docket, hearing).ifPresent(failures::add);
        if (!failures.isEmpty()) {
            Failure first = failures.get(0);
            learn(docket, first);
            if (settings.rechecks().killMatrix() && Docket.isKill(first)) {
                failures.addAll(matrix.others(hearing, judgeOf(docket).covering(hearing), first));
            }
        }
        failures.forEach(audit::caught);
        docket.heard(suite, failures, hearing.testsRun(), System.nanoTime() - start);
    }

    private Optional<Failure> decide(Docket docket, Hearing hearing) {
        Judge judge = judgeOf(docket);
        while (true) {
            try {
                Optional<Failure> failure =
                        docket.isInTail() ? judge.decideAgain(hearing) : judge.decide(hearing);
                if (failure.isEmpty()
                        || !settings.rechecks().confirmCatches()
                        || hearing.confirms(failure.get())) {
                    return failure;
                }
                docket.unconfirmed(failure.get().test);
            } catch (FalseCatch leftOut) {
                if (hearing.sawFail(leftOut.test())) {
                    docket.falselyCaught(leftOut.test());
                }
            }
        }
    }

    /** No switch can turn an annotation off, and frameworks remember what they have read. */
    private Judge judgeOf(Docket docket) {
        return docket.mutant().annotation() == null ? ofCode : ofAnnotations;
    }

    private boolean isReference() {
        return settings.isolation() == Isolation.JVM;
    }
}
