package dev.mutastic.events;

import org.jspecify.annotations.Nullable;

/**
 * A test that passed with no mutant in and failed with this one. It pins what the code does today.
 *
 * @param testClass the simple name of the class to paste it into
 * @param code a whole method, which needs no new import
 * @param today what the call gives, as source, or {@code throws} and a class
 * @param withMutant the same with the mutant in, or {@code doesn't return}
 * @param file the source of that class, relative as a mutant's file is
 * @param newFile where there is no such class yet, what the file should hold before the paste
 */
public record SuggestedTest(
        String testClass,
        String name,
        String code,
        String call,
        String today,
        String withMutant,
        @Nullable String file,
        @Nullable String newFile) {
    public SuggestedTest withFile(String other) {
        return new SuggestedTest(testClass, name, code, call, today, withMutant, other, newFile);
    }
}
