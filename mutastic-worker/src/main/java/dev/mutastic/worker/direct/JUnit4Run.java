package dev.mutastic.worker.direct;

import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import dev.mutastic.worker.reference.ReportedTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.Filterable;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs a class with the runner that JUnit 4 chooses for it. */
public final class JUnit4Run {
    private JUnit4Run() {}

    public static void run(
            String className,
            DirectSettings settings,
            NamePatterns patterns,
            ClassLoader loader,
            TestOutcomes outcomes) {
        try {
            Runner runner = Request.aClass(Class.forName(className, false, loader)).getRunner();
            List<Filter> filters = new ArrayList<>();
            if (JUnit4Categories.areSetIn(settings)) {
                filters.add(new JUnit4Categories(settings, loader));
            }
            // A suite whose own name is chosen runs with all that is in it.
            if (!patterns.isEmpty()
                    && !(runner.getDescription().isSuite() && patterns.runs(className, null))) {
                filters.add(new ByName(patterns));
            }
            if (keepsAny(runner, filters)) {
                RunNotifier notifier = new RunNotifier();
                notifier.addListener(new Listener(outcomes));
                runner.run(notifier);
            }
        } catch (Throwable thrown) {
            outcomes.failed(className, thrown);
        }
    }

    /** A runner that takes no filter runs all of its tests or none. */
    private static boolean keepsAny(Runner runner, List<Filter> filters) {
        if (!(runner instanceof Filterable)) {
            return holdsWanted(runner.getDescription(), filters);
        }
        try {
            for (Filter filter : filters) {
                ((Filterable) runner).filter(filter);
            }
            return true;
        } catch (NoTestsRemainException none) {
            return false;
        }
    }

    private static boolean holdsWanted(Description node, List<Filter> filters) {
        return filters.stream().allMatch(filter -> filter.shouldRun(node))
                || node.getChildren().stream().anyMatch(child -> holdsWanted(child, filters));
    }

    /** The class, and the method if there is one. Before 4.6, only the display name has them. */
    private static String[] partsOf(Description node) {
        String name = node.getDisplayName().replaceFirst("\\)\\[\\d+]$", ")");
        int open = name.lastIndexOf('(');
        return open < 0 || !name.endsWith(")")
                ? new String[] {name}
                : new String[] {
                    name.substring(open + 1, name.length() - 1), name.substring(0, open)
                };
    }

    private static String nameOf(Description node) {
        String[] parts = partsOf(node);
        return ReportedTest.nameOf(parts[0], parts.length > 1 ? parts[1] : null);
    }

    private static final class ByName extends Filter {
        private final NamePatterns patterns;

        ByName(NamePatterns patterns) {
            this.patterns = patterns;
        }

        @Override
        public boolean shouldRun(Description node) {
            String[] parts = partsOf(node);
            return patterns.runs(parts[0], parts.length > 1 ? parts[1] : null)
                    || node.getChildren().stream().anyMatch(this::shouldRun);
        }

        @Override
        public String describe() {
            return "the build's patterns";
        }
    }

    /** A test's first failure ends it. More may follow, as from its tear-down. */
    private static final class Listener extends RunListener {
        private final TestOutcomes outcomes;
        private final Set<Description> running = new HashSet<>();
        private final Set<Description> failed = new HashSet<>();
        private final Set<Description> aborted = new HashSet<>();

        Listener(TestOutcomes outcomes) {
            this.outcomes = outcomes;
        }

        @Override
        public synchronized void testStarted(Description test) {
            running.add(test);
            failed.remove(test);
            aborted.remove(test);
            outcomes.started(nameOf(test));
        }

        @Override
        public synchronized void testFailure(Failure failure) {
            Description test = failure.getDescription();
            running.remove(test);
            if (failed.add(test)) {
                outcomes.failed(nameOf(test), failure.getException());
            }
        }

        @Override
        public synchronized void testAssumptionFailure(Failure failure) {
            aborted.add(failure.getDescription());
        }

        @Override
        public synchronized void testFinished(Description test) {
            if (!running.remove(test)) {
                return;
            }
            if (aborted.contains(test)) {
                outcomes.aborted(nameOf(test));
            } else {
                outcomes.passed(nameOf(test));
            }
        }
    }
}
