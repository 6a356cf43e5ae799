package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The least that can be run alone: one test method, or a class whose tests belong together. */
public final class TestUnit {

    private final int index;
    private final String id;
    private final String name;
    final Footprint own = new Footprint();
    final List<Footprint> setUps = new ArrayList<>();
    private volatile boolean fragile;
    boolean failsOnProbes;
    long plainNanos = Long.MAX_VALUE;
    private List<TestUnit> sharers = new ArrayList<>(List.of(this));
    private boolean sharesObjects;
    private boolean sharesUnseenState;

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

    /** What it takes on plain class files, at most. */
    public long plainNanos() {
        return Math.min(own.nanos, plainNanos);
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

    /** Whether a run of it is worth saving: it is heavy, or it waits. */
    public boolean isLong() {
        return isHeavy() || warmNanos() > Tuning.LONG_TEST_NANOS;
    }

    /** Whether it uses any state that is not watched. */
    public boolean callsOutward() {
        return footprints().anyMatch(each -> each.library.calledOutward);
    }

    /** Whether its values may come from a clock, randomness or a race. */
    public boolean varies() {
        return own.varies() || setUps.stream().anyMatch(Footprint::varies);
    }

    /** Whether the test itself, apart from its class's set-up, changes what outlives it. */
    public boolean leavesState() {
        return !own.changed.isEmpty() || !own.settings.isEmpty();
    }

    /** The same, leaving aside these static fields. */
    public boolean leavesStateBeyond(Set<Integer> fields) {
        return !own.settings.isEmpty()
                || own.changed.stream()
                        .anyMatch(
                                key ->
                                        !(key instanceof StateKey.Field field
                                                && fields.contains(field.number())));
    }

    public boolean changesField(int field) {
        return own.changed.contains(new StateKey.Field(field));
    }

    /** Whether it, or a set-up that it runs, leaves a setting of the JVM changed. */
    public boolean changesSettings() {
        return footprints().anyMatch(each -> !each.settings.isEmpty());
    }

    /**
     * The same as {@link #varies}, leaving aside what discovery and the set-up of its class did,
     * and these calls.
     */
    public boolean variesBeyond(Pattern calls) {
        return own.concurrent
                || !own.marks.stream()
                        .allMatch(
                                mark ->
                                        calls.matcher(mark.substring(mark.indexOf(';') + 1))
                                                .matches());
    }

    /** Whether it cannot be trusted to pass outside its place in the suite, or a second time. */
    public boolean fragile() {
        return fragile;
    }

    /** Whether it passes only on plain class files, so that only there it can judge a mutant. */
    public boolean failsOnProbes() {
        return failsOnProbes;
    }

    public void markFragile() {
        fragile = true;
    }

    /** Whether it uses objects that a framework keeps between tests, as Spring keeps its beans. */
    public boolean sharesObjects() {
        return sharesObjects;
    }

    /** The tests that use some of the same such objects, in no order. It is one of them. */
    public List<TestUnit> sharers() {
        return sharers;
    }

    /** Whether it could leave something in those objects that no look would show. */
    public boolean sharesUnseenState() {
        return sharesUnseenState;
    }

    public void markSharingUnseenState() {
        sharesUnseenState = true;
    }

    public void shareObjectsWith(TestUnit other) {
        sharesObjects = true;
        other.sharesObjects = true;
        if (sharers != other.sharers) {
            List<TestUnit> joining = sharers;
            other.sharers.addAll(joining);
            joining.forEach(unit -> unit.sharers = other.sharers);
        }
    }

    /**
     * Whether it stores something in a library at every run, or fails on what it left there. Such a
     * test only runs as in the suite on a JVM where it has not run before.
     */
    public boolean stores() {
        return own.library.keptProjectObject() || storesAgain();
    }

    /** The same, unless it only fills a cache, which a second run leaves as it is. */
    public boolean storesAgain() {
        boolean stores = own.library.storesEachTime() || (fragile && own.library.changed());
        for (Footprint setUp : setUps) {
            stores |= setUp.library.storesEachTime();
        }
        return stores;
    }

    /**
     * Whether a library changes at every run of it, if only in ways that cannot be traced to the
     * project. What an earlier run has left there may hide a mutant.
     */
    public boolean changesLibrary() {
        return footprints().anyMatch(each -> each.library.changesEachTime());
    }

    /**
     * What it stores at every run. Empty if its set-up stores something too, which is not followed.
     */
    public Optional<StoredContents> storedContents() {
        return setUps.stream().anyMatch(setUp -> setUp.library.changesEachTime())
                ? Optional.empty()
                : Optional.of(
                        own.library.changesEachTime() ? own.library.contents : StoredContents.NONE);
    }

    /**
     * Whether it, or its set-up, gave a library something of the project's to keep, if only once.
     */
    boolean leavesInLibrary() {
        return footprints().anyMatch(each -> each.library.keptProjectData());
    }

    /**
     * Whether it, or its set-up, changes an object of the project's that a library keeps. On a warm
     * JVM that is done already, which hides a mutant that would not do it.
     */
    public boolean setsBean() {
        return footprints().anyMatch(each -> each.library.setsProjectObject());
    }

    /** Whether it makes a setting in a library that a rerun cannot be seen to make. */
    public boolean setsLibraryOnlyOnce() {
        return own.library.skipsWhatIsDone() || own.library.setsByNoCall();
    }

    /** Learns from a warm control what it stores only after certain other tests. Thread-safe. */
    public synchronized void storedOnly(Map<String, Integer> contents) {
        own.library.contents = own.library.contents.onlyIn(contents);
    }

    /** The fields, as {@code Class.field}, behind which it stores something. */
    public List<String> storedIn() {
        return footprints()
                .filter(each -> each.library.changesEachTime() || each == own)
                .flatMap(each -> each.library.stored.stream())
                .toList();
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
