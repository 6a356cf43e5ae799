package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.flaky.FlakyCauses;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.model.SetupException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** How the tests fare with no mutant in: before the mutants, and in the controls after them. */
final class UnmutatedTests {

    private final List<String> tests;
    private final Map<String, TestFailure> failing = new TreeMap<>();
    private final Map<String, TestFailure> flaky = new TreeMap<>();
    private final Set<String> failedAtFirst;

    /** Runs the tests {@code again} if any failed the first time. */
    UnmutatedTests(
            TestRuns.RunResults first,
            Supplier<TestRuns.RunResults> again,
            boolean skipFailingTests) {
        tests = first.tests();
        hear(first);
        failedAtFirst = Set.copyOf(flaky.keySet());
        if (!failedAtFirst.isEmpty()) {
            TestRuns.RunResults second = again.get();
            hear(second);
            second.failures().stream()
                    .filter(failure -> failedAtFirst.contains(failure.test()))
                    .forEach(failure -> failing.put(failure.test(), failure));
            flaky.keySet().removeAll(failing.keySet());
        }
        if (!failing.isEmpty() && !skipFailingTests) {
            throw new SetupException(
                    "%s with no mutant in, also when run again:\n%sMend that, or leave it out with mutastic.skipFailingTests."
                            .formatted(
                                    failing.size() == 1
                                            ? "A test fails"
                                            : failing.size() + " tests fail",
                                    failing.values().stream()
                                            .map(UnmutatedTests::describe)
                                            .collect(Collectors.joining())));
        }
    }

    /** Takes in one more run with no mutant in. */
    void hear(TestRuns.RunResults ending) {
        for (TestFailure failure : ending.failures()) {
            if (failure.kind() != TestFailure.Kind.THREW) {
                throw new SetupException(
                        "The tests do not run to their end with no mutant in:\n%sMake them pass in a plain build, then try again."
                                .formatted(describe(failure) + ending.errors().indent(4)));
            }
            if (!failing.containsKey(failure.test())) {
                flaky.putIfAbsent(failure.test(), failure);
            }
        }
    }

    /** In their order, each as often as it ran. */
    List<String> tests() {
        return tests;
    }

    Set<String> leftOut() {
        Set<String> all = new HashSet<>(failing.keySet());
        all.addAll(flaky.keySet());
        return all;
    }

    List<String> failing() {
        return List.copyOf(failing.keySet());
    }

    List<FlakyEvidence> flaky() {
        return flaky.values().stream()
                .map(
                        failure ->
                                new FlakyEvidence(
                                        failure.test(),
                                        failure.causes(),
                                        List.of(),
                                        List.of(),
                                        FlakyCauses.isOutside(failure.causes()),
                                        failedAtFirst.contains(failure.test()) ? null : true))
                .toList();
    }

    /** A class's set-up fails for all of its tests, so one of those is named. */
    String nameOf(TestFailure failure) {
        String test = failure.test();
        return test.contains("#")
                ? test
                : tests.stream().filter(name -> name.startsWith(test)).findFirst().orElse(test);
    }

    private static String describe(TestFailure failure) {
        String test = failure.test().isEmpty() ? "(while looking for tests)" : failure.test();
        return "  " + test + "\n" + String.join("\n", failure.causes()).indent(4);
    }
}
