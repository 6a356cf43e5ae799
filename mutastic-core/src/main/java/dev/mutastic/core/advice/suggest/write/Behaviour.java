package dev.mutastic.core.advice.suggest.write;

/**
 * What a test shows, for its name. Each part is words with spaces between them.
 *
 * @param subject the method whose outcome is checked
 * @param object what it returns or throws; may be empty
 * @param condition starts with a preposition, as in {@code for empty code}; may be empty
 */
record Behaviour(String subject, Verb verb, String object, String condition) {
    /** What the subject does. */
    enum Verb {
        RETURN("return", "returns"),
        THROW("throw", "throws"),
        NOT_THROW("not throw", "does not throw"),
        FINISH("finish", "finishes"),
        LEAVE("leave", "leaves"),
        SET("set", "sets"),

        UPDATE("update", "updates"),
        WRITE("write", "writes"),
        ACCEPT("accept", "accepts"),
        REJECT("reject", "rejects"),
        REQUIRE("require", "requires"),
        REPORT("report", "reports"),
        HANDLE("handle", "handles"),
        IGNORE("ignore", "ignores"),
        NORMALIZE("normalize", "normalizes"),

        CALL("call", "calls"),
        NOT_CALL("not call", "does not call");

        private final String afterShould;
        private final String present;

        Verb(String afterShould, String present) {
            this.afterShould = afterShould;
            this.present = present;
        }
    }

    Behaviour and(String more) {
        return new Behaviour(subject, verb, object, Circumstance.clauses(condition, more));
    }

    String does() {
        return verb.present + " " + object;
    }

    String should() {
        return "should " + verb.afterShould + " " + object;
    }

    /** As a comment says it. */
    String description() {
        String method =
                subject.contains(" ") || subject.equals("constructor")
                        ? "the " + subject
                        : "{@code " + subject + "}";
        return "Tests that " + new Behaviour(method, verb, object, condition).sentence() + ".";
    }

    String sentence() {
        return String.join(" ", subject, does(), condition).strip().replaceAll(" +", " ");
    }
}
