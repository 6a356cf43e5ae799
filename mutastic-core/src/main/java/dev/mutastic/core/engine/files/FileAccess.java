package dev.mutastic.core.engine.files;

import java.util.Set;
import java.util.function.Predicate;

/**
 * The terms on which one task may act outside its JVM.
 *
 * @param alone whether it waits until no other worker is at work, and keeps them all waiting
 * @param setAside the files that it must not find. They are back afterwards.
 * @param lock takes the lock on a file or server that tests share, unless another worker has it
 */
public record FileAccess(
        Purpose purpose, boolean alone, Set<String> setAside, Predicate<String> lock) {
    /** What the task's changes to files mean. */
    public enum Purpose {
        /** It stands for the build's own test run, so its changes stay. */
        FIRST_RUN,
        /** Its changes are undone, but show what these tests usually do. */
        UNMUTATED,
        MUTATED
    }

    public static FileAccess of(Purpose purpose) {
        return new FileAccess(purpose, false, Set.of(), name -> true);
    }
}
