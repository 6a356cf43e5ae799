package dev.mutastic.core.incremental.impact;

import dev.mutastic.worker.agent.InputKind;

/**
 * Something that tests asked for besides the code that they ran.
 *
 * @param name for a file, its path from the project's root, from {@code ~}, or else the whole of it
 */
public record Input(InputKind kind, String name) implements ProjectPart {
    /** Stands for whatever a trial asked for before its JVM was lost. */
    public static final Input UNKNOWN = new Input(InputKind.PROCESS, "");

    /** No class or method has a name that starts so. */
    static final String MARK = "/";

    @Override
    public String key() {
        return MARK + kind + " " + name;
    }

    public boolean isFile() {
        return switch (kind) {
            case PRESENCE, SIZE, MODIFIED, CONTENTS, LISTING -> true;
            default -> false;
        };
    }

    /** Whether a later run can tell that it gives the same answer. */
    public boolean isCheckable() {
        return switch (kind) {
            case PROCESS, SERVER, NATIVE -> false;
            default -> true;
        };
    }

    @Override
    public String reason() {
        return switch (kind) {
            case PRESENCE, SIZE, MODIFIED, CONTENTS, LISTING -> name + " changed";
            case RESOURCE -> "the resource " + name + " changed";
            case VARIABLE -> "the variable " + name + " changed";
            case VARIABLE_NAMES, ALL_VARIABLES -> "tests read all variables, and those changed";
            case CLASS -> "the class " + name + " is new";
            case LINES -> "tests read the lines of " + name + ", which changed";
            case DATE -> "tests read the date, which changed";
            case PROCESS ->
                    equals(UNKNOWN) ? "a mutant ended its JVM" : "tests start the process " + name;
            case SERVER -> "tests reach " + name;
            case NATIVE -> "tests load the native code " + name;
        };
    }
}
