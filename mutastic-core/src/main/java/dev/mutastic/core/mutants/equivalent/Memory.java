package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import org.jspecify.annotations.Nullable;

/** The fields and the arrays at one point: some writes, after a state that is unknown. */
final class Memory {
    /** Stands for all arrays in place of a field, since any two may be the same one. */
    static final Object ELEMENTS = "[]";

    private static final int REMEMBERED = 16;

    /** Is the same for as long as nothing is written. */
    final Symbol version = Symbol.unknown(Sort.REFERENCE, Range.BIT);

    private final @Nullable Memory earlier;
    private final Object place;
    private final Symbol holder;
    private final Symbol index;
    private final Symbol value;

    /** One of which nothing is known. */
    Memory() {
        this(null, "", Symbol.NULL, Symbol.ZERO, Symbol.ZERO);
    }

    private Memory(
            @Nullable Memory earlier, Object place, Symbol holder, Symbol index, Symbol value) {
        this.earlier = earlier;
        this.place = place;
        this.holder = holder;
        this.index = index;
        this.value = value;
    }

    /**
     * @param where a field's declaration, or {@link #ELEMENTS}
     * @param of the object or the array; {@link Symbol#NULL} for a static field
     * @param at the index; {@link Symbol#ZERO} for a field
     */
    Symbol read(Object where, Symbol of, Symbol at, Sort sort, Range bounds) {
        Memory last = this;
        for (int i = 0; i < REMEMBERED && last.earlier != null && last.place != where; i++) {
            last = last.earlier;
        }
        return last.place == where && last.holder.equals(of) && last.index.equals(at)
                ? last.value
                : Symbol.function(sort, where, bounds, last.version, of, at);
    }

    Memory write(Object where, Symbol of, Symbol at, Symbol written) {
        return new Memory(this, where, of, at, written);
    }
}
