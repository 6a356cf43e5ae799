package dev.mutastic.core.oracle;

import dev.mutastic.core.bytecode.Site;

/** An assertion that can run, and what it depends on. */
record Check(Site site, Form form, Origin origin) {
    enum Form {
        /** Fails the test at once if its values are wrong. */
        PLAIN,
        /** Fails whenever it is reached, so what leads to it is what it checks. */
        FAILS,
        /** Fails only at a later {@link #REPORT}. */
        DEFERRED,
        REPORT
    }

    Check with(Origin other) {
        return new Check(site, form, other);
    }
}
