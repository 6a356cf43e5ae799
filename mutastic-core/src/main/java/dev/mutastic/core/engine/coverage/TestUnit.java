package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The least that can be run alone: one test method, or a class whose tests belong together. */
public final class TestUnit {

    private final int index;
    private final String id;
    private final String name;
    final Footprint own = new Footprint();
    final List<Footprint> setUps = new ArrayList<>();
    private volatile boolean fragile;
    private boolean sharesObjects;

    TestUnit(int index, String id, String name) {
        this.index = index;
        this.id = id;
        this.name = name;
    }

    /** Its place in Surefire's order. */
    public int index() {
        return index;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** What it takes once its class is set up. */
    public long nanos() {
        return own.nanos;
    }

    /** What it is likely to take on a warm JVM. */
    public long warmNanos() {
        return Math.min(own.nanos, own.warmNanos);
    }

    /** What it takes when run alone. */
    public long nanosAlone() {
        return total(footprint -> footprint.nanos);
    }

    public long turns() {
        return total(footprint -> footprint.turns);
    }

    public long work() {
        return total(footprint -> footprint.work);
    }

    /** Whether it spends long in the project's own code, where every guard and probe counts. */
    public boolean isHeavy() {
        return own.turns + own.work > Tuning.HEAVY_STEPS;
    }

    /** Whether its values may come from a clock, randomness or a race. */
    public boolean varies() {
        return own.varies() || setUps.stream().anyMatch(Footprint::varies);
    }

    /** Whether the test itself, apart from its class's set-up, changes what outlives it. */
    public boolean leavesState() {
        return !own.changed.isEmpty() || !own.settings.isEmpty();
    }

    /** The same, leaving aside what discovery and the set-up of its class did. */
    public boolean variesItself() {
        return own.varies();
    }

    /** Whether it cannot be trusted to pass outside its place in the suite, or a second time. */
    public boolean fragile() {
        return fragile;
    }

    public void markFragile() {
        fragile = true;
    }

    /** Whether it uses objects that a dependency keeps between tests, as Spring keeps its beans. */
    public boolean sharesObjects() {
        return sharesObjects;
    }

    public void markSharingObjects() {
        sharesObjects = true;
    }

    Stream<Footprint> footprints() {
        return Stream.concat(setUps.stream(), Stream.of(own));
    }

    private long total(ToLongFunction<Footprint> measure) {
        long total = measure.applyAsLong(own);
        for (Footprint setUp : setUps) {
            total += measure.applyAsLong(setUp);
        }
        return total;
    }
}
