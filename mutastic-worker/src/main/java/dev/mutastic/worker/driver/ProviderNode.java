package dev.mutastic.worker.driver;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * A class or method that the project's own provider may report. It lists no tests before it runs
 * them, so each public method gets a node, and most of these never start.
 */
final class ProviderNode extends AbstractTestDescriptor {
    /** The name of the node that holds whatever has none of its own. */
    static final String OTHERS = "other tests";

    private final Type type;
    private final Map<String, ProviderNode> members = new HashMap<>();

    private ProviderNode(
            TestDescriptor parent,
            String kind,
            String name,
            Type type,
            @Nullable TestSource source) {
        super(parent.getUniqueId().append(kind, name), name, source);
        this.type = type;
        parent.addChild(this);
    }

    static ProviderNode ofClass(TestDescriptor engine, String name, ClassLoader loader) {
        TestSource source = name.equals(OTHERS) ? null : ClassSource.from(name);
        ProviderNode node = new ProviderNode(engine, "class", name, Type.CONTAINER, source);
        node.members.put(OTHERS, new ProviderNode(node, "group", OTHERS, Type.CONTAINER, null));
        if (source != null) {
            node.addMethods(name, loader);
        }
        return node;
    }

    /** In a class: the node of a test such as {@code a.SumTest#adds}, if it was foreseen. */
    @Nullable ProviderNode member(String test) {
        return members.get(test);
    }

    /** Adds a test that nothing foretold, as one inside a JUnit suite. */
    ProviderNode add(String test) {
        String[] parts = test.split("#", 2);
        TestSource source =
                parts.length == 2 && !parts[1].trim().isEmpty()
                        ? MethodSource.from(parts[0], parts[1])
                        : MethodSource.from(parts[0], "initializationError");
        ProviderNode node = new ProviderNode(this, "test", test, Type.TEST, source);
        members.put(test, node);
        return node;
    }

    @Override
    public Type getType() {
        return type;
    }

    @Override
    public boolean mayRegisterTests() {
        return type == Type.CONTAINER;
    }

    private void addMethods(String name, ClassLoader loader) {
        try {
            for (Method method : Class.forName(name, false, loader).getMethods()) {
                String test = name + "#" + method.getName();
                if (method.getDeclaringClass() != Object.class && !members.containsKey(test)) {
                    add(test);
                }
            }
        } catch (ClassNotFoundException | LinkageError unreadable) {
            // If it is a test, the provider says what is wrong with it.
        }
    }
}
