package dev.mutastic.core.advice.oracle;

/** How tightly an assertion holds a value, weakest first. Traces carry the ordinal. */
public enum Strictness {
    /** Not at all. So it is with {@code assertThat(x)}, whose check is the next call. */
    NONE,
    /** To many values: {@code assertNotNull(x)}, {@code assertTrue(x > 0)}, a check of its size. */
    LOOSE,
    /** To one value: {@code assertEquals}, {@code isEqualTo}. */
    EXACT
}
