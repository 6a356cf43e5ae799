package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.engine.coverage.ClassRun;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What each test class depended on when it last ran with no mutant in. Sets of parts are the bytes
 * of bit sets.
 *
 * @param outsideTests what ran or was read for no test, such as the condition of a skipped one
 * @param common what ran once on behalf of all tests
 * @param behindStatics for each class, the parts that went into its static fields
 * @param separable whether some of the classes can be run without the others, to the same effect
 */
public record RecordedTests(
        Discoverable discoverable,
        byte[] outsideTests,
        byte[] common,
        Map<String, byte[]> behindStatics,
        List<TestClass> classes,
        boolean separable) {
    /** What ties a test class to more than its parts. */
    public enum Trait {
        /** It reads or leaves what another test leaves or reads. */
        SHARES_STATE,
        /** It leaves a setting of the JVM, or something in a library, for all later tests. */
        SETS_UP_JVM,
        /**
         * It may run other code next time: it draws on a clock, chance or a race, or ran no test.
         */
        VARIES,
        /** An engine reported it, but it is not among the classes that can be started by name. */
        NOT_SELECTABLE,
        /** It failed, at least once, so nothing is known of what it runs. */
        FAILED
    }

    /**
     * One test class. State is named as in {@link ClassRun}.
     *
     * @param tests how many ran
     * @param inherited the state that it read before writing it
     * @param changed the state that it left changed
     */
    public record TestClass(
            String name,
            int tests,
            List<String> testNames,
            Set<String> inherited,
            Set<String> changed,
            byte[] parts,
            Set<Trait> traits) {
        /** For a class of which no test ran to its end. */
        public static TestClass unrecorded(String name, Set<Trait> traits) {
            return new TestClass(name, 0, List.of(), Set.of(), Set.of(), new byte[0], traits);
        }

        public boolean is(Trait trait) {
            return traits.contains(trait);
        }

        private TestClass renumbered(ChangedParts change) {
            return new TestClass(
                    name, tests, testNames, inherited, changed, change.renumber(parts), traits);
        }
    }

    /** The classes that read what a test changes, or change what a test reads. */
    public Set<String> stateful() {
        Set<String> inherited = new HashSet<>();
        Set<String> changed = new HashSet<>();
        for (TestClass each : classes) {
            inherited.addAll(each.inherited);
            changed.addAll(each.changed);
        }
        return classes.stream()
                .filter(
                        each ->
                                !Collections.disjoint(each.inherited, changed)
                                        || !Collections.disjoint(each.changed, inherited))
                .map(TestClass::name)
                .collect(Collectors.toSet());
    }

    RecordedTests renumbered(ChangedParts change) {
        Map<String, byte[]> fillers = new HashMap<>();
        behindStatics.forEach((owner, parts) -> fillers.put(owner, change.renumber(parts)));
        return new RecordedTests(
                discoverable,
                change.renumber(outsideTests),
                change.renumber(common),
                fillers,
                classes.stream().map(each -> each.renumbered(change)).toList(),
                separable);
    }
}
