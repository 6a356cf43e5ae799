package dev.mutastic.worker.driver;

import java.lang.annotation.Annotation;
import java.util.regex.Pattern;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * A JUnit 4 runner may act otherwise when only some of its tests are asked for. Mockito's then
 * drops its check for unused stubs, which can be all that notices a mutant.
 */
final class Runners {
    private static final Pattern SAME_IN_PARTS =
            Pattern.compile(
                    "(org\\.junit|org\\.springframework|junitparams)\\..*"
                            + "|.*\\.MockitoJUnitRunner\\$Silent");

    private Runners() {}

    /** A suite hands its filter on, so a runner anywhere inside it counts. */
    static boolean judgeWhole(TestIdentifier node, TestPlan plan) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof ClassSource
                && hasOtherRunner(((ClassSource) source).getJavaClass())) {
            return true;
        }
        for (TestIdentifier child : plan.getChildren(node)) {
            if (child.isContainer() && judgeWhole(child, plan)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasOtherRunner(Class<?> type) {
        for (Annotation annotation : type.getAnnotations()) {
            if (annotation.annotationType().getName().equals("org.junit.runner.RunWith")) {
                try {
                    Object runner =
                            annotation.annotationType().getMethod("value").invoke(annotation);
                    return !SAME_IN_PARTS.matcher(((Class<?>) runner).getName()).matches();
                } catch (ReflectiveOperationException unreadable) {
                    return true;
                }
            }
        }
        return false;
    }
}
