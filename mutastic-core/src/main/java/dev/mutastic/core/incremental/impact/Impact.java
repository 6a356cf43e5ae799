package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.impact.RecordedTest.Trait;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which of the recorded tests may go differently today, and why. */
public final class Impact {
    private final StoredCoverage stored;
    private final CodeChanges changes;
    private final Map<String, String> reachable;
    private final Map<String, String> byTest = new HashMap<>();
    private final Map<String, String> byClass = new HashMap<>();
    private final Set<String> recorded = new HashSet<>();
    private final Set<String> sharing = new HashSet<>();
    private final Optional<String> all;

    /** {@code testClasses} are today's. */
    public Impact(
            StoredCoverage stored,
            CodeIndex index,
            EnvironmentHashes today,
            List<String> testClasses) {
        this.stored = stored;
        this.changes = index.changedSince(stored.code());
        this.reachable = Dependents.reachedBy(changes.touched(), index);
        Set<String> written = changes.written();
        for (RecordedTest test : stored.tests()) {
            recorded.add(test.testClass());
            direct(test, written).ifPresent(reason -> note(test, reason));
        }
        spreadThroughState();
        Set<String> everyClass = new HashSet<>(stored.testClasses());
        everyClass.addAll(testClasses);
        this.all =
                differing(stored.surroundings(), today)
                        .or(() -> changes.affectingAll(everyClass))
                        .or(this::throughCommonCode)
                        .or(this::throughOneTest);
    }

    /** Why every test is affected, if so. */
    public Optional<String> onAll() {
        return all;
    }

    /** Why a test class is affected, if so. One of which nothing is recorded always is. */
    public Optional<String> onClass(String name) {
        if (!stored.testClasses().contains(name)) {
            return all.or(() -> Optional.of("has no recorded coverage"));
        }
        return all.or(() -> Optional.ofNullable(byClass.get(name)))
                .or(() -> recorded.contains(name) ? Optional.empty() : byDependencies(name));
    }

    /** Whether a test of the class reads or leaves what another test leaves or reads. */
    boolean sharesState(String testClass) {
        return sharing.contains(testClass);
    }

    private Optional<String> direct(RecordedTest test, Set<String> written) {
        if (test.is(Trait.FAILED)) {
            return Optional.of("failed when its coverage was recorded");
        }
        return changes.affecting(test.methods(), List.of(test.testClass(), test.declaredIn()))
                .or(
                        () ->
                                test.is(Trait.VARIES)
                                        ? byDependencies(test.testClass())
                                        : Optional.empty())
                .or(
                        () ->
                                Collections.disjoint(test.fields(), written)
                                        ? Optional.empty()
                                        : Optional.of("reads a field that changed code may write"));
    }

    private Optional<String> byDependencies(String testClass) {
        return Optional.ofNullable(reachable.get(testClass)).map(CodeChanges::uses);
    }

    private void spreadThroughState() {
        List<RecordedTest> involved =
                stored.tests().stream().filter(test -> test.is(Trait.SHARES_STATE)).toList();
        involved.forEach(test -> sharing.add(test.testClass()));
        involved.stream()
                .filter(test -> byTest.containsKey(test.id()))
                .findFirst()
                .map(source -> "shares state with " + source.testClass())
                .ifPresent(reason -> involved.forEach(test -> note(test, reason)));
    }

    private Optional<String> throughCommonCode() {
        return changes.affecting(stored.common(), List.of())
                .map(reason -> "code that runs once for all tests " + reason);
    }

    private Optional<String> throughOneTest() {
        for (RecordedTest test : stored.tests()) {
            if (byTest.containsKey(test.id()) && test.is(Trait.LEAVES_SETTINGS)) {
                return Optional.of(test.testClass() + " is affected, and changes JVM settings");
            }
            if (byTest.containsKey(test.id()) && !stored.testClasses().contains(test.testClass())) {
                return Optional.of(test.testClass() + " is affected, and is no test class");
            }
        }
        return Optional.empty();
    }

    private void note(RecordedTest test, String reason) {
        byTest.putIfAbsent(test.id(), reason);
        byClass.putIfAbsent(test.testClass(), reason);
    }

    private static Optional<String> differing(EnvironmentHashes older, EnvironmentHashes today) {
        if (!older.dependencies().equals(today.dependencies())) {
            return Optional.of("a dependency changed");
        }
        if (!older.jdk().equals(today.jdk())) {
            return Optional.of("the JDK changed");
        }
        return older.equals(today) ? Optional.empty() : Optional.of("a test setting changed");
    }
}
