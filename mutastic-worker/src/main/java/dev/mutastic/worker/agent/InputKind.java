package dev.mutastic.worker.agent;

/** What a test can ask for besides the code that it runs. An input is a kind and a name. */
public enum InputKind {
    /** Whether a file is there, of what type, and with what permissions. */
    PRESENCE,
    /** The same, and its size. */
    SIZE,
    /** The same, and when it was last changed. */
    MODIFIED,
    CONTENTS,
    /** The names in a folder. */
    LISTING,
    /**
     * What a resource holds, by its name on the class path; or the path of a jar read as a whole.
     */
    RESOURCE,
    /** One environment variable. */
    VARIABLE,
    VARIABLE_NAMES,
    ALL_VARIABLES,
    /** A class that was sought by its name or inspected by reflection, and may not exist. */
    CLASS,
    /** The line numbers and local names of a class of the project. */
    LINES,
    DATE,
    /** A child process, by the name of its program. */
    PROCESS,
    /** A server that this JVM did not start, or a host whose address was looked up. */
    SERVER,
    /** A native library that is no part of the JDK. */
    NATIVE
}
