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
        String nouns = joined(noun, " and ", other.noun);
        String with =
                other.clause.startsWith("with ") ? other.clause.substring("with ".length()) : "";
        if (!with.isEmpty() && nouns.contains(with)) {
            return new Circumstance(nouns, clause);
        } else if (with.matches("\\w+ array") && nouns.matches("\\w+ array")) {
            return new Circumstance(nouns.replace("array", with), clause);
        }
        return new Circumstance(nouns, clauses(clause, other.clause));
    }

    /** As the end of a sentence. */
    String condition() {
        return joined(noun.isEmpty() ? "" : "for " + noun, " ", clause);
    }

    private static String joined(String one, String between, String other) {
        return one.contains(other) ? one : one.isEmpty() ? other : one + between + other;
    }

    /** One after the other, with nothing said twice. */
    static String clauses(String one, String other) {
        if ((one + " ").contains(other + " ") && !other.matches("\\d+")) {
            return one;
        }
        return (one
                        + " "
                        + (one.matches("(.* )?with .*")
                                ? other.replaceFirst("^with ", "and ")
                                : other))
                .strip();
    }
}
