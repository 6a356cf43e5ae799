package dev.mutastic.core.verdict;

/** A test failed with a mutant in, but not because of it. */
final class FalseCatch extends Exception {
    FalseCatch(String test) {
        super(test, null, false, false);
    }

    String test() {
        return String.valueOf(getMessage());
    }
}
