package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.events.SuggestedTest;

/** The last touches to a test of one class: its line breaks, and its form with imports. */
record Finishing(Importing importing, LineBreaks breaks) {
    /** Takes a test whose code has each statement on one line. */
    SuggestedTest of(SuggestedTest test, boolean observedOnly) {
        Importing.Tidy tidy = importing.of(test.code());
        return new SuggestedTest(
                        test.testClass(),
                        test.name(),
                        breaks.apply(test.code()),
                        test.call(),
                        test.today(),
                        test.withMutant(),
                        test.file(),
                        test.newFile(),
                        null,
                        null,
                        observedOnly)
                .withTidy(breaks.apply(tidy.code()), tidy.imports());
    }
}
