package dev.mutastic.core.mutants.source;

import org.jspecify.annotations.Nullable;

/** What can be seen both of an instruction and of the source that it was compiled from. */
record InstructionTrait(Kind kind, String detail) {
    static InstructionTrait of(Kind kind) {
        return new InstructionTrait(kind, "");
    }

    /** An int literal may be compiled as a long or a double, so whole numbers look alike. */
    static InstructionTrait ofConstant(@Nullable Object value) {
        if (value instanceof Number number && number.doubleValue() % 1 == 0) {
            return new InstructionTrait(Kind.CONSTANT, Long.toString(number.longValue()));
        }
        return new InstructionTrait(Kind.CONSTANT, String.valueOf(value));
    }

    /** An operation is worth more in an alignment than the operands that only help to place it. */
    enum Kind {
        /** The detail is the variable's or field's name. */
        READ(1),
        /** The detail is the value. */
        CONSTANT(1),
        /** A constant that javac looked up or worked out, so that its value cannot be seen. */
        ANY_CONSTANT(1),
        /** The detail is the field's name; empty for an array's element. */
        WRITE(4),
        /** The detail is the method's name. */
        CALL(16),
        /**
         * A call to a private void method of another nested class, as Java 10 and older make it.
         */
        ACCESSOR_CALL(8),
        /** The detail is the operator. */
        ARITHMETIC(16),
        /**
         * The first plus of {@code a + (b + c)}. It adds numbers only if the second does, so where
         * there is one addition for the two of them, it must lose.
         */
        OUTER_SUM(15),
        CONCATENATION(12),
        NEGATION(16),
        /** A constant added to an int variable in place. */
        INCREMENT(16),
        /** The detail is {@code ==}, {@code <} or {@code >}, each for itself and its opposite. */
        COMPARISON(16),
        /** A jump on a boolean value. */
        TEST(16),
        /** A jump or an increment that javac adds for a for-each loop or an assertion. */
        PLUMBING(8),
        LAMBDA(16),
        SWITCH(16),
        RETURN(16),
        THROW(16);

        final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }
}
