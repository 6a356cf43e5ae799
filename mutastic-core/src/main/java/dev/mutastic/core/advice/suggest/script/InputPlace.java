package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Where a test method gives something to the code.
 *
 * @param name of the variable, of the method that is called, or of the class that is constructed
 * @param ordinal how many calls of that name come before it in the method
 * @param argument which one it is, from 0
 * @param type of the parameter or the variable
 * @param call the call, with no operands; null for a variable
 */
public record InputPlace(
        Kind kind, String name, int ordinal, int argument, Type type, @Nullable ScriptStep call) {
    /** What is given. */
    public enum Kind {
        ARGUMENT,
        /** The first value of a local variable. */
        VARIABLE,
        /** A call as a whole, which can be made twice. */
        CALL,
        /**
         * What the mock in a field or a variable answers to a call, which here has its arguments.
         */
        ANSWER
    }

    /** The field or variable, if it should hold a mock. */
    public static InputPlace ofMock(String name) {
        return new InputPlace(Kind.ANSWER, name, 0, 0, Type.VOID_TYPE, null);
    }
}
