package dev.mutastic.core.mutants.equivalent;

/** How much a proof takes for granted. Each level adds to the one before. */
enum Trust {
    /** The method's own code, and what the JDK promises. */
    METHOD,
    /**
     * Private methods run as written and have only their known callers, and so do static checks.
     */
    HELPERS,
    /**
     * What holds unless a test goes out of its way: accessors are not mocked, a copy of nothing
     * does not fail, and equal values are as good as each other. This proves a mutant only arid.
     */
    CUSTOM;

    boolean covers(Trust other) {
        return compareTo(other) >= 0;
    }
}
