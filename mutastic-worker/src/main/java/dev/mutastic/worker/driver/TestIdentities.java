package dev.mutastic.worker.driver;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** What a test is called, and whether it can run apart from its neighbours. */
final class TestIdentities {
    /** Annotations that give a class's tests an order, or one instance to share. */
    private static final List<String> BINDING =
            Arrays.asList(
                    "org.junit.jupiter.api.TestMethodOrder",
                    "org.junit.jupiter.api.TestClassOrder",
                    "org.junit.FixMethodOrder",
                    "org.junit.runner.OrderWith");

    private static final String INSTANCE = "org.junit.jupiter.api.TestInstance";

    private TestIdentities() {}

    /** {@code com.example.PricingTest#method}, or the class alone for a container. */
    static String of(TestIdentifier test, TestPlan plan) {
        String member = "";
        for (TestIdentifier at = test; at != null; at = plan.getParent(at).orElse(null)) {
            TestSource source = at.getSource().orElse(null);
            if (source instanceof MethodSource) {
                MethodSource method = (MethodSource) source;
                return method.getClassName() + "#" + method.getMethodName();
            }
            if (member.isEmpty() && at.isTest()) {
                member = "#" + at.getDisplayName();
            }
            if (source instanceof ClassSource) {
                return ((ClassSource) source).getClassName() + member;
            }
        }
        return test.getDisplayName();
    }

    /**
     * Only Jupiter and JUnit 4 are known to run a single test as they would run it in its class.
     */
    static boolean indivisible(
            TestIdentifier node, TestPlan plan, ConfigurationParameters settings) {
        String id = node.getUniqueId();
        if (!node.getParentId().isPresent()) {
            return false;
        }
        if (!id.startsWith("[engine:junit-jupiter]") && !id.startsWith("[engine:junit-vintage]")) {
            return true;
        }
        TestSource source = node.getSource().orElse(null);
        if (!(source instanceof ClassSource) || node.isTest()) {
            return false;
        }
        String lifecycle = settings.get("junit.jupiter.testinstance.lifecycle.default").orElse("");
        try {
            return lifecycle.trim().equalsIgnoreCase("per_class")
                    || (id.startsWith("[engine:junit-vintage]") && Runners.judgeWhole(node, plan))
                    || bound(((ClassSource) source).getJavaClass(), new HashSet<>());
        } catch (RuntimeException | LinkageError unreadable) {
            return true;
        }
    }

    private static boolean bound(@Nullable Class<?> type, Set<Class<?>> seen) {
        if (type == null || type.getName().startsWith("java.") || !seen.add(type)) {
            return false;
        }
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            String name = annotation.annotationType().getName();
            if (BINDING.contains(name)
                    || (name.equals(INSTANCE) && annotation.toString().contains("PER_CLASS"))
                    || (!name.startsWith("org.junit.")
                            && bound(annotation.annotationType(), seen))) {
                return true;
            }
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (bound(implemented, seen)) {
                return true;
            }
        }
        return bound(type.getSuperclass(), seen);
    }
}
