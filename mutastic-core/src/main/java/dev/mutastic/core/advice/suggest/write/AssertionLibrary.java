package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import java.util.regex.Pattern;

/** What a test class writes its assertions with. */
enum AssertionLibrary {
    /** Those of the test framework. */
    BUILT_IN(""),
    KOTLIN_TEST("kotlin.test"),
    ASSERTJ("org.assertj.core.api"),
    TRUTH("com.google.common.truth"),
    HAMCREST("org.hamcrest");

    private static final Pattern FLUENT = Pattern.compile("\\bassertThat\\w*\\s*[({]");
    private static final Pattern PLAIN =
            Pattern.compile("\\bassert(Equals|True|False|Null)\\s*\\(");

    private final String packageName;

    AssertionLibrary(String packageName) {
        this.packageName = packageName;
    }

    /** The one that a file uses most. */
    static AssertionLibrary of(String code, Imports imports) {
        boolean fluent =
                FLUENT.matcher(code).results().count() >= PLAIN.matcher(code).results().count();
        for (AssertionLibrary library : List.of(ASSERTJ, TRUTH, HAMCREST)) {
            if (fluent && imports.mentions(library.packageName)) {
                return library;
            }
        }
        boolean kotlinTest =
                imports.mentions("kotlin.test.assert")
                        || imports.onDemand().contains(KOTLIN_TEST.packageName);
        return kotlinTest ? KOTLIN_TEST : BUILT_IN;
    }
}
