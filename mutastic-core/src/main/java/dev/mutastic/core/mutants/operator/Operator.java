package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;

/** One kind of small bug. It keeps no state, and knows nothing of skip rules or tests. */
public interface Operator {
    /** The name that users type, and part of every fingerprint: {@code mutastic/boundary}. */
    String id();

    /** What it does, in one sentence of Markdown. */
    String description();

    /** The changes that it can make at the site: mostly none. */
    List<Change> changesAt(Site site);
}
