package dev.mutastic.aggregator.queue;

/** Why misses on several lines are one item, the strongest evidence first. */
public enum Link {
    TEST("one suggested test catches them"),
    ASSERTION("they lack the same assertion"),
    INPUT("they lack the same input"),
    BLOCK("the tests pass without this whole piece of code");

    private final String words;

    Link(String words) {
        this.words = words;
    }

    public String inWords() {
        return words;
    }
}
