/** What a run of one module is asked to do, and which of its mutants it takes. */
@NullMarked
package dev.mutastic.core.engine.request;

import org.jspecify.annotations.NullMarked;
