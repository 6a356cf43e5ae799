package dev.mutastic.worker.direct;

import dev.mutastic.worker.protocol.DirectSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.manipulation.Filter;

/** A test has its own categories and those of its class. A subtype of a category counts as it. */
final class JUnit4Categories extends Filter {
    private final List<Class<?>> included;
    private final List<Class<?>> excluded;

    JUnit4Categories(DirectSettings settings, ClassLoader loader) throws ClassNotFoundException {
        included = load(settings.list(DirectSettings.GROUPS), loader);
        excluded = load(settings.list(DirectSettings.EXCLUDED_GROUPS), loader);
    }

    static boolean areSetIn(DirectSettings settings) {
        return !settings.list(DirectSettings.GROUPS).isEmpty()
                || !settings.list(DirectSettings.EXCLUDED_GROUPS).isEmpty();
    }

    @Override
    public boolean shouldRun(Description node) {
        Class<?> type = node.isTest() ? node.getTestClass() : null;
        return holdsWanted(node, type == null ? null : type.getAnnotation(Category.class));
    }

    @Override
    public String describe() {
        return "the build's categories";
    }

    private boolean holdsWanted(Description node, @Nullable Category around) {
        Category own = node.getAnnotation(Category.class);
        List<String> names = new ArrayList<>();
        for (Category each : Arrays.asList(own, around)) {
            if (each != null) {
                Arrays.stream(each.value()).forEach(type -> addWithSupertypes(type, names));
            }
        }
        boolean wanted =
                (included.isEmpty()
                                || included.stream().map(Class::getName).anyMatch(names::contains))
                        && excluded.stream().map(Class::getName).noneMatch(names::contains);
        return wanted || node.getChildren().stream().anyMatch(child -> holdsWanted(child, own));
    }

    /** By name, since a worker may hold several copies of the tests' classes. */
    private static void addWithSupertypes(@Nullable Class<?> type, List<String> names) {
        if (type != null) {
            names.add(type.getName());
            addWithSupertypes(type.getSuperclass(), names);
            Arrays.stream(type.getInterfaces()).forEach(each -> addWithSupertypes(each, names));
        }
    }

    /** A name that is no class fails the tests, as in the build. */
    private static List<Class<?>> load(List<String> names, ClassLoader loader)
            throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            types.add(loader.loadClass(name));
        }
        return types;
    }
}
