package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.runner.SuiteFinding;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts.Catch;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.mutants.Mutant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known so far of one mutant, across the suites that reach it. */
final class MutantProgress {
    private final Mutant mutant;
    private final int number;
    private final Set<Suite> judgedBy = new HashSet<>();
    private final List<Catch> catches = new ArrayList<>();
    private final Set<String> withdrawn = new HashSet<>();
    private @Nullable String unconfirmedCatchBy;
    private @Nullable String falseCatchBy;
    private final WhatRan whatRan = new WhatRan();
    private boolean reused;
    private boolean inTail;
    private final List<Reason> reasons = new ArrayList<>();
    private int testsRun;
    private long nanos;
    private long tailNanos;
    private OptionalLong firstTriedAt = OptionalLong.empty();

    MutantProgress(Mutant mutant, int number) {
        this.mutant = mutant;
        this.number = number;
    }

    Mutant mutant() {
        return mutant;
    }

    int number() {
        return number;
    }

    WhatRan whatRan() {
        return whatRan;
    }

    /** The catch that counts, if there is one. */
    @Nullable Catch caught() {
        return catches.isEmpty() ? null : catches.get(0);
    }

    /** Takes over an earlier run's decision, so that no suite need judge the mutant. */
    void reuse(List<Suite> suites, @Nullable Catch caught) {
        reused = true;
        judgedBy.addAll(suites);
        if (caught != null) {
            catches.add(caught);
        }
    }

    boolean awaits(Suite suite, boolean everyCatch) {
        return !judgedBy.contains(suite)
                && (catches.isEmpty() || (everyCatch && Outcome.isKill(catches.get(0).failure())));
    }

    void judged(Suite suite, SuiteFinding finding) {
        judgedBy.add(suite);
        reasons.addAll(finding.reasons());
        finding.unconfirmed().forEach(this::unconfirmed);
        finding.falselyCaught().forEach(this::falselyCaught);
        finding.catches().forEach(failure -> catches.add(new Catch(suite, failure)));
    }

    void begin(long now) {
        firstTriedAt = OptionalLong.of(firstTriedAt.orElse(now));
    }

    long nanosSinceFirstTrial(long now) {
        return now - firstTriedAt.orElse(now);
    }

    void spent(int tests, long took) {
        if (inTail) {
            tailNanos += took;
        } else {
            testsRun += tests;
            nanos += took;
        }
    }

    private void unconfirmed(String test) {
        unconfirmedCatchBy = unconfirmedCatchBy == null ? test : unconfirmedCatchBy;
    }

    private void falselyCaught(String test) {
        falseCatchBy = falseCatchBy == null ? test : falseCatchBy;
    }

    /**
     * Has it judged again if its catcher has since been left out. Only once for each test, since
     * one that is left out still runs with its suite, and a mutant can still make it hang.
     */
    boolean withdrawFalseCatch() {
        if (catches.isEmpty()
                || !catches.get(0).isFalse()
                || !withdrawn.add(catches.get(0).failure().id)) {
            return false;
        }
        falselyCaught(catches.get(0).failure().test);
        catches.forEach(caught -> judgedBy.remove(caught.suite()));
        catches.clear();
        reasons.clear();
        if (reused) {
            judgedBy.clear();
            reused = false;
        }
        return true;
    }

    /** Has it judged again if nothing has caught it, the first time that this is asked. */
    boolean enterTail() {
        if (inTail || !catches.isEmpty()) {
            return false;
        }
        inTail = true;
        judgedBy.clear();
        return true;
    }

    boolean isInTail() {
        return inTail;
    }

    long tailNanos() {
        return tailNanos;
    }

    List<Catch> catches() {
        return catches;
    }

    @Nullable String unconfirmedCatchBy() {
        return unconfirmedCatchBy;
    }

    @Nullable String falseCatchBy() {
        return falseCatchBy;
    }

    List<Reason> reasons() {
        return reasons;
    }

    boolean isReused() {
        return reused;
    }

    int testsRun() {
        return testsRun;
    }

    long nanos() {
        return nanos;
    }
}
