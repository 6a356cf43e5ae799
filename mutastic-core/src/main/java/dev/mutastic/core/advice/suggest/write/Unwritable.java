package dev.mutastic.core.advice.suggest.write;

/** The target cannot spell something. The search meets thousands, so it has no stack trace. */
final class Unwritable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unwritable(String what) {
        super(what, null, false, false);
    }
}
