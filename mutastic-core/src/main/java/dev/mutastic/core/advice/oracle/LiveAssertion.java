package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Site;

/** An assertion that can run, and what it depends on. */
record LiveAssertion(Site site, Form form, ValueOrigin origin) {
    enum Form {
        /** Fails the test at once if its values are wrong. */
        PLAIN,
        /** Fails whenever it is reached, so what leads to it is what it checks. */
        FAILS,
        /** Fails only at a later {@link #REPORT}. */
        DEFERRED,
        REPORT
    }

    LiveAssertion with(ValueOrigin other) {
        return new LiveAssertion(site, form, other);
    }
}
