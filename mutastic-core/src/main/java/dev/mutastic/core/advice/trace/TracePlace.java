package dev.mutastic.core.advice.trace;

/**
 * A line of main or test code.
 *
 * @param className binary, as in {@code com.example.Order$Line}
 * @param file the source file's name, with no folder
 * @param line 0 if the class file does not say
 */
public record TracePlace(String className, String method, String file, int line) {
    /** As in {@code Order.java:12}. */
    public String inWords() {
        return line > 0 ? file + ":" + line : file;
    }
}
