package cases;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Makes the suite too large to be run whole for every doubt. */
class PaddingTest {
    abstract static class Seven {
        @Test
        void t0() {}

        @Test
        void t1() {}

        @Test
        void t2() {}

        @Test
        void t3() {}

        @Test
        void t4() {}

        @Test
        void t5() {}

        @Test
        void t6() {}
    }

    @Nested
    class A extends Seven {}

    @Nested
    class B extends Seven {}

    @Nested
    class C extends Seven {}

    @Nested
    class D extends Seven {}

    @Nested
    class E extends Seven {}

    @Nested
    class F extends Seven {}
}
