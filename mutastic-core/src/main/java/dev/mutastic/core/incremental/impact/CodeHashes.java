package dev.mutastic.core.incremental.impact;

import java.util.Map;

/**
 * What is kept of a {@link CodeIndex}, to compare a later one with.
 *
 * @param classes by binary name
 * @param resources by their names on the class path
 */
public record CodeHashes(Map<String, OfClass> classes, Map<String, String> resources) {
    /**
     * The hashes of one class.
     *
     * @param main whether it is code under test, whose methods have probes
     * @param shape all but the bodies of its methods; the initialiser is part of it
     * @param scanned the shape, if a framework may find the class by its annotations; else its
     *     annotated members, or empty
     * @param methods by name and descriptor, each with its lambdas
     */
    public record OfClass(
            boolean main, String shape, String scanned, Map<String, String> methods) {}
}
