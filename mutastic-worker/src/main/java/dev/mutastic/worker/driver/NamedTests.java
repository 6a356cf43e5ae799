package dev.mutastic.worker.driver;

import dev.mutastic.worker.lab.HeldValues;
import dev.mutastic.worker.lab.RecordedCalls;
import dev.mutastic.worker.lab.StepAllowance;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Picks tests by {@code Class#method}, and tells the taps which of them is running. */
final class NamedTests implements PostDiscoveryFilter, TestExecutionListener {
    private final Set<String> names;
    private @Nullable TestPlan plan;

    NamedTests(List<String> names) {
        this.names = new LinkedHashSet<>(names);
    }

    List<DiscoverySelector> selectors(ClassLoader loader) {
        Map<String, DiscoverySelector> selectors = new LinkedHashMap<>();
        for (String name : names) {
            String type = name.split("#", 2)[0];
            try {
                selectors.put(
                        type, DiscoverySelectors.selectClass(Class.forName(type, false, loader)));
            } catch (ClassNotFoundException | LinkageError elsewhere) {
                // It belongs to another module's tests.
            }
        }
        return new ArrayList<>(selectors.values());
    }

    /** Spares the discovery of whole classes, where every name is that of a method. */
    List<DiscoverySelector> narrowSelectors(ClassLoader loader) {
        List<DiscoverySelector> selectors = new ArrayList<>();
        try {
            for (String name : names) {
                String[] parts = name.split("#", 2);
                Class<?> type = Class.forName(parts[0], false, loader);
                List<Method> methods =
                        ReflectionSupport.findMethods(
                                type,
                                method -> parts.length > 1 && method.getName().equals(parts[1]),
                                HierarchyTraversalMode.TOP_DOWN);
                if (methods.isEmpty()) {
                    return selectors(loader);
                }
                methods.forEach(
                        method -> selectors.add(DiscoverySelectors.selectMethod(type, method)));
            }
        } catch (ClassNotFoundException | LinkageError elsewhere) {
            return selectors(loader);
        }
        return selectors;
    }

    @Override
    public FilterResult apply(TestDescriptor test) {
        for (TestDescriptor at = test; at != null; at = at.getParent().orElse(null)) {
            TestSource source = at.getSource().orElse(null);
            if (source instanceof MethodSource) {
                String type = ((MethodSource) source).getClassName();
                return FilterResult.includedIf(
                        names.contains(type)
                                || names.contains(
                                        type + "#" + ((MethodSource) source).getMethodName()));
            }
        }
        return FilterResult.includedIf(true);
    }

    @Override
    public void testPlanExecutionStarted(TestPlan next) {
        plan = next;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (plan != null && test.isTest()) {
            String name = TestIdentities.of(test, plan);
            RecordedCalls.enter(name);
            HeldValues.enter(name);
            StepAllowance.enter(name);
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult outcome) {
        RecordedCalls.enter("");
        if (test.isTest()) {
            HeldValues.leave(outcome.getThrowable().orElse(null));
            StepAllowance.pause();
        }
    }
}
