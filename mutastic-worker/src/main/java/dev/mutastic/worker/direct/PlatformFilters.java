package dev.mutastic.worker.direct;

import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;

/** The build's choice of engines, tags and names, for a launcher of the JUnit Platform. */
public final class PlatformFilters {
    private PlatformFilters() {}

    public static Filter<?>[] of(DirectSettings settings, NamePatterns patterns) {
        List<Filter<?>> filters = new ArrayList<>();
        boolean junit4 = settings.uses(DirectSettings.JUNIT4);
        if (!patterns.isEmpty()) {
            // The launcher heeds the answer only for a node with no children.
            PostDiscoveryFilter byName =
                    node ->
                            FilterResult.includedIf(
                                    junit4 ? runsInJUnit4(node, patterns) : runs(node, patterns));
            filters.add(byName);
        }
        if (junit4) {
            filters.add(EngineFilter.includeEngines("junit-vintage"));
        }
        add(settings.list(DirectSettings.ENGINES), EngineFilter::includeEngines, filters);
        add(settings.list(DirectSettings.EXCLUDED_ENGINES), EngineFilter::excludeEngines, filters);
        add(settings.list(DirectSettings.GROUPS), TagFilter::includeTags, filters);
        add(settings.list(DirectSettings.EXCLUDED_GROUPS), TagFilter::excludeTags, filters);
        return filters.toArray(new Filter<?>[0]);
    }

    private static void add(
            List<String> names, Function<List<String>, Filter<?>> filter, List<Filter<?>> filters) {
        if (!names.isEmpty()) {
            filters.add(filter.apply(names));
        }
    }

    private static boolean runs(TestDescriptor node, NamePatterns patterns) {
        String method = null;
        List<String> holders = new ArrayList<>();
        for (TestDescriptor at = node; at != null; at = at.getParent().orElse(null)) {
            TestSource source = at.getSource().orElse(null);
            if (source instanceof MethodSource) {
                method = ((MethodSource) source).getMethodName();
            } else if (source instanceof ClassSource) {
                holders.add(((ClassSource) source).getClassName());
            }
        }
        return patterns.runsWithin(holders, method) || runsByOwnName(node, patterns);
    }

    /** A test that is neither a method nor a class, nor inside a method, always runs. */
    private static boolean runsByOwnName(TestDescriptor node, NamePatterns patterns) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof MethodSource) {
            MethodSource method = (MethodSource) source;
            return patterns.runs(method.getClassName(), method.getMethodName());
        }
        if (source instanceof ClassSource) {
            return !node.getChildren().isEmpty()
                    || patterns.runs(
                            ((ClassSource) source).getClassName(), node.getLegacyReportingName());
        }
        return source == null
                || node.getParent().filter(parent -> runsByOwnName(parent, patterns)).isPresent();
    }

    /** What {@link JUnit4Run} would choose, where the vintage engine stands in for it. */
    private static boolean runsInJUnit4(TestDescriptor node, NamePatterns patterns) {
        TestDescriptor top = node;
        while (top.getParent().filter(parent -> !parent.isRoot()).isPresent()) {
            top = top.getParent().get();
        }
        return classOf(top).filter(type -> patterns.runs(type, null)).isPresent()
                || classOf(node)
                        .filter(type -> patterns.runs(type, node.getLegacyReportingName()))
                        .isPresent();
    }

    private static Optional<String> classOf(TestDescriptor node) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof MethodSource) {
            return Optional.of(((MethodSource) source).getClassName());
        }
        return source instanceof ClassSource
                ? Optional.of(((ClassSource) source).getClassName())
                : node.getParent().flatMap(PlatformFilters::classOf);
    }
}
