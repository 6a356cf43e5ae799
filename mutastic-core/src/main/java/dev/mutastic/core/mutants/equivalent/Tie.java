package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * What follows from a comparison of floats or objects that finds them equal. Floats that tie are
 * the same unless they are zeros, and objects only by custom.
 */
record Tie(Symbol comparison, boolean byCustom) {
    /** One way for them to tie: {@code value} is {@code known}, bit for bit. */
    record Case(Symbol value, Symbol known) {
        /** With the values that follow from a constant worked out. */
        Frame<Symbol> in(Frame<Symbol> frame, Facts facts) {
            if (!Floats.isNumber(known)) {
                return frame;
            }
            Frame<Symbol> after = new Frame<>(frame);
            for (int slot = 0; slot < after.getLocals(); slot++) {
                after.setLocal(slot, Floats.replaced(after.getLocal(slot), value, known, facts));
            }
            for (int slot = 0; slot < after.getStackSize(); slot++) {
                after.setStack(slot, Floats.replaced(after.getStack(slot), value, known, facts));
            }
            return after;
        }
    }

    /** Null if nothing follows from the value's being 0. */
    static @Nullable Tie of(Symbol value, boolean byCustom) {
        if (!value.name.equals(Symbol.TIE) || value.isConstant() || value.arity() < 2) {
            return null;
        }
        Tie tie = new Tie(value, byCustom);
        return byCustom || Floats.isNumber(tie.known()) ? tie : null;
    }

    /** All that there are. */
    List<Case> cases() {
        Symbol known = known();
        Symbol value = comparison.argument(known == comparison.argument(1) ? 0 : 1);
        if (!Floats.isNumber(known)) {
            return List.of(new Case(value, known));
        }
        Symbol signed = Floats.signed(value);
        boolean eitherSign = Floats.isZero(known) ? !byCustom : signed != value;
        return eitherSign
                ? List.of(new Case(signed, known), new Case(signed, Floats.negated(known)))
                : List.of(new Case(signed, known));
    }

    /** What the cases take for granted, in words; null if nothing. */
    @Nullable String custom() {
        if (known().sort == Sort.REFERENCE) {
            return "one of two equal values is as good as the other";
        }
        return byCustom && (!Floats.isNumber(known()) || Floats.isZero(known()))
                ? "only the sign of a zero can differ"
                : null;
    }

    private Symbol known() {
        return comparison.argument(Floats.isNumber(comparison.argument(0)) ? 0 : 1);
    }
}
