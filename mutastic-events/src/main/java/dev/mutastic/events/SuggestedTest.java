package dev.mutastic.events;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A test that passed with no mutant in and failed with this one.
 *
 * @param testClass the simple name of the class to paste it into
 * @param code a whole method, which needs no new import
 * @param today what the call gives, as source, or {@code throws} and a class
 * @param withMutant the same with the mutant in, or {@code doesn't return}
 * @param file the source of that class, relative as a mutant's file is
 * @param newFile where there is no such class yet, what the file should hold before the paste
 * @param tidyCode the same method with simple names, if {@code code} has qualified ones
 * @param imports the lines that the file needs for {@code tidyCode}, and lacks
 * @param observedOnly whether nothing but today's code vouches for the expected value; if not, the
 *     test passes that value in. A stream that does not say counts as true.
 */
public record SuggestedTest(
        String testClass,
        String name,
        String code,
        String call,
        String today,
        String withMutant,
        @Nullable String file,
        @Nullable String newFile,
        @Nullable String tidyCode,
        @Nullable List<String> imports,
        @Nullable Boolean observedOnly) {
    /** One that needs no import, and whose expected value was only observed. */
    public static SuggestedTest of(
            String testClass, String name, String code, String call, String today, String other) {
        return new SuggestedTest(
                testClass, name, code, call, today, other, null, null, null, null, true);
    }

    /** The same test, for a mutant with which the call gives this. */
    public SuggestedTest withOutcome(String mutated) {
        return copy(mutated, file, newFile, tidyCode, imports);
    }

    /** Takes what the file should hold before the paste, if it is new. */
    public SuggestedTest withFile(String other, @Nullable String source) {
        return copy(withMutant, other, source, tidyCode, imports);
    }

    /** With no imports, {@code code} is the only form. */
    public SuggestedTest withTidy(String method, List<String> lines) {
        return lines.isEmpty()
                ? copy(withMutant, file, newFile, null, null)
                : copy(withMutant, file, newFile, method, lines);
    }

    private SuggestedTest copy(
            String mutated,
            @Nullable String path,
            @Nullable String source,
            @Nullable String tidy,
            @Nullable List<String> lines) {
        return new SuggestedTest(
                testClass,
                name,
                code,
                call,
                today,
                mutated,
                path,
                source,
                tidy,
                lines,
                observedOnly);
    }

    /** The method that people and agents are shown. It needs {@link #shownImports}. */
    public String shownCode() {
        return Objects.requireNonNullElse(tidyCode, code);
    }

    public List<String> shownImports() {
        return Objects.requireNonNullElse(imports, List.of());
    }

    /** How far the expected value can be trusted, for every view to say beside the test. */
    public String caution() {
        return Boolean.FALSE.equals(observedOnly)
                ? "The expected value is one that the test itself passes in."
                : "This test pins what the code does today, which may be wrong: check the expected value.";
    }
}
