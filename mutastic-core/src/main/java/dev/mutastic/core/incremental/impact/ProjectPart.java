package dev.mutastic.core.incremental.impact;

import dev.mutastic.worker.agent.InputKind;

/**
 * Something that a test or a verdict can depend on, and that has a hash of its own. A change is the
 * set of parts whose hashes differ.
 */
public sealed interface ProjectPart
        permits ProjectPart.Declarations, ProjectPart.Body, ProjectPart.Wildcard, Input {
    /** Names it in a stored file. */
    String key();

    /** Why a test that depends on it is affected, once it has changed. */
    String reason();

    /** The reverse of {@link #key}. */
    static ProjectPart parse(String key) {
        if (key.startsWith(Input.MARK)) {
            String[] words = key.substring(Input.MARK.length()).split(" ", 2);
            return new Input(InputKind.valueOf(words[0]), words[1]);
        }
        if (key.startsWith(Wildcard.MARK)) {
            return Wildcard.valueOf(key.substring(Wildcard.MARK.length()));
        }
        String[] names = key.split("#", 2);
        return names.length == 1 ? new Declarations(key) : new Body(names[0], names[1]);
    }

    /** A class without the bodies of its methods, but with its static initialiser. */
    record Declarations(String className) implements ProjectPart {
        @Override
        public String key() {
            return className;
        }

        @Override
        public String reason() {
            return "uses " + className + ", which changed";
        }
    }

    /**
     * A method's code, with that of its lambdas.
     *
     * @param signature the name and the descriptor
     */
    record Body(String className, String signature) implements ProjectPart {
        @Override
        public String key() {
            return className + "#" + signature;
        }

        @Override
        public String reason() {
            return "runs " + shortName() + ", which changed";
        }

        String shortName() {
            return key().substring(0, key().lastIndexOf('('));
        }
    }

    /** Stands in where the parts that some code depends on cannot be listed. */
    enum Wildcard implements ProjectPart {
        /** Changes with any code. For code that reads class files, or starts another JVM. */
        ALL_CODE,
        /** Changes with any declaration. For code that follows signatures by reflection. */
        ALL_DECLARATIONS,
        /** Never changes itself, but leads to the inputs that libraries keep between tests. */
        LIBRARIES;

        /** No class has a name that starts so. */
        private static final String MARK = ";";

        @Override
        public String key() {
            return MARK + name();
        }

        @Override
        public String reason() {
            return "depends on code in ways that coverage cannot show";
        }
    }
}
