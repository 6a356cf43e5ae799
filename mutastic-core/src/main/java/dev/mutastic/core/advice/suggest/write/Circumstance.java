package dev.mutastic.core.advice.suggest.write;

/**
 * What sets a test's case apart, in words.
 *
 * @param noun what the call is given, as in {@code empty code}; may be empty
 * @param clause starts with a preposition, as in {@code after reset}; may be empty
 */
record Circumstance(String noun, String clause) {
    static final Circumstance NONE = new Circumstance("", "");

    static Circumstance given(String noun) {
        return new Circumstance(noun, "");
    }

    static Circumstance when(String clause) {
        return new Circumstance("", clause);
    }

    Circumstance or(Circumstance other) {
        return equals(NONE) ? other : this;
    }

    Circumstance and(Circumstance other) {
        return new Circumstance(
                joined(noun, " and ", other.noun), joined(clause, " ", other.clause));
    }

    /** As the end of a sentence. */
    String condition() {
        boolean said =
                clause.startsWith("with ") && noun.endsWith(clause.substring("with ".length()));
        return joined(noun.isEmpty() ? "" : "for " + noun, " ", said ? "" : clause);
    }

    private static String joined(String one, String between, String other) {
        return one.contains(other) ? one : one.isEmpty() ? other : one + between + other;
    }
}
