package dev.mutastic.worker.protocol;

/**
 * A test or container that discovery found. Tests that appear while running belong to their parent.
 */
public final class TestNode {
    public String id = "";

    /** Empty for an engine. */
    public String parent = "";

    public String name = "";

    /** Whether the tests under it depend on running together. */
    public boolean indivisible;

    /** How many tests ran as it or were made by it. */
    public int tests;

    public boolean started;
}
