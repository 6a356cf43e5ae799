package dev.mutastic.core.incremental.impact;

import java.util.List;
import java.util.Set;

/**
 * What one test depended on in a coverage pass.
 *
 * @param id its unique id
 * @param testClass the class by which Surefire selects it
 * @param declaredIn the class that it is in, which may be nested or a member of a suite
 * @param methods the keys of the main methods that it entered, or that initialisers ran for it
 * @param fields the static fields whose values it took over
 */
public record RecordedTest(
        String id,
        String testClass,
        String declaredIn,
        List<String> methods,
        Set<String> fields,
        Set<Trait> traits) {

    /** What ties a test to more than the methods that it entered. */
    public enum Trait {
        /** It reads or leaves what another test leaves or reads. */
        SHARES_STATE,
        /** It leaves a JVM-wide setting changed. */
        LEAVES_SETTINGS,
        /** It draws on a clock, chance or a race, and may enter other methods next time. */
        VARIES,
        /** It failed, at least once, so nothing is known of what it runs. */
        FAILED
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
