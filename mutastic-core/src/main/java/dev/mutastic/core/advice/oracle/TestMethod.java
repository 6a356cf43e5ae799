package dev.mutastic.core.advice.oracle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test that Surefire runs.
 *
 * @param name {@code com.example.PricingTest#method}
 * @param after what runs after each test of its class
 * @param around the constructors, and what runs before it
 * @param expected the exception that its annotation asks for, if any
 * @param reportsSoftly whether an extension reports its soft assertions
 * @param returnsVerdict whether it fails by returning false
 */
record TestMethod(
        String name,
        ProjectMethod code,
        List<ProjectMethod> after,
        List<ProjectMethod> around,
        @Nullable String expected,
        boolean reportsSoftly,
        boolean returnsVerdict) {}
