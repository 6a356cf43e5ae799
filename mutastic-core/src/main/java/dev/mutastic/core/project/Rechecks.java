package dev.mutastic.core.project;

/**
 * The runs beyond those that a verdict needs.
 *
 * @param killMatrix find every test that catches a mutant
 * @param confirmCatches count a catch only if it repeats
 * @param tail run every survivor once more
 * @param tailThreshold the share of a file's time above which the tail dominates it
 */
public record Rechecks(
        boolean killMatrix, boolean confirmCatches, boolean tail, double tailThreshold) {
    public static final Rechecks NONE = new Rechecks(false, false, false, 0.5);
}
