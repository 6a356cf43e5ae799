package dev.mutastic.events;

/**
 * Tells the mutants of a run apart. Two modules that have the same class share its fingerprints.
 *
 * @param module empty if the stream names none
 */
public record MutantKey(String module, String fingerprint) {
    /** The id that people type. */
    public String id() {
        return idOf(fingerprint);
    }

    public static String idOf(String fingerprint) {
        return "m" + fingerprint.substring(0, 8);
    }
}
