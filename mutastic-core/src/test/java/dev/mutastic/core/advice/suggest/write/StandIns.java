package dev.mutastic.core.advice.suggest.write;

import java.util.HashMap;
import java.util.Map;

/**
 * JUnit 3 and 4, TestNG and Hamcrest in small: what is written for them needs little more than
 * their signatures.
 */
final class StandIns {
    private static final String OLD_ASSERTIONS =
            """
            public class Assert {
                public static void assertTrue(boolean holds) { if (!holds) fail("false"); }
                public static void assertEquals(long a, long b) { assertTrue(a == b); }
                public static void assertEquals(Object a, Object b) { assertTrue(a.equals(b)); }
                public static void assertEquals(double a, double b) { fail("needs a delta"); }
                public static void assertEquals(double a, double b, double d) { assertTrue(Double.compare(a, b) == 0 || Math.abs(a - b) <= d); }
                public static void assertSame(Object a, Object b) { assertTrue(a == b); }
                public static void assertNull(Object a) { assertTrue(a == null); }
                public static void assertNotNull(Object a) { assertTrue(a != null); }
                public static void fail(String message) { throw new AssertionError(message); }
            }
            """;

    private static final String ANNOTATION =
            "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) public @interface Test {}";

    private StandIns() {}

    /** By class name. */
    static Map<String, String> sources() {
        Map<String, String> sources = new HashMap<>();
        sources.put("junit.framework.Assert", "package junit.framework;" + OLD_ASSERTIONS);
        sources.put(
                "junit.framework.TestCase",
                "package junit.framework; public abstract class TestCase extends Assert {}");
        sources.put("org.junit.Assert", "package org.junit;" + OLD_ASSERTIONS);
        sources.put("org.junit.Test", "package org.junit;" + ANNOTATION);
        sources.put("org.testng.Assert", "package org.testng;" + OLD_ASSERTIONS);
        sources.put("org.testng.annotations.Test", "package org.testng.annotations;" + ANNOTATION);
        sources.put(
                "org.hamcrest.Matcher",
                "package org.hamcrest; public interface Matcher<T> { boolean matches(Object actual); }");
        sources.put(
                "org.hamcrest.MatcherAssert",
                """
                package org.hamcrest;
                public class MatcherAssert {
                    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
                        org.junit.Assert.assertTrue(matcher.matches(actual));
                    }
                }""");
        sources.put(
                "org.hamcrest.CoreMatchers",
                """
                package org.hamcrest;
                public class CoreMatchers {
                    public static <T> Matcher<T> is(T value) { return it -> java.util.Objects.deepEquals(value, it); }
                    public static <T> Matcher<T> not(Matcher<T> other) { return it -> !other.matches(it); }
                    public static <T> Matcher<T> sameInstance(T value) { return it -> it == value; }
                    public static Matcher<Object> nullValue() { return it -> it == null; }
                    public static Matcher<Object> notNullValue() { return it -> it != null; }
                }""");
        sources.put(
                "org.hamcrest.Matchers",
                """
                package org.hamcrest;
                public class Matchers {
                    public static Matcher<Double> closeTo(double value, double error) {
                        return it -> Math.abs((Double) it - value) <= error;
                    }
                }""");
        return sources;
    }
}
