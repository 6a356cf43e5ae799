package dev.mutastic.worker.driver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The project's own provider, made by its own version of Surefire's booter from the settings that
 * Surefire wrote for it. From 2.12 on, the types involved differ only in their packages and in the
 * order of their parameters, so they are used by reflection.
 */
final class BootedProvider {
    private static final String BOOTER = "org.apache.maven.surefire.booter.";
    private static final String[] PACKAGES = {
        "org.apache.maven.surefire.api.report.",
        "org.apache.maven.surefire.report.",
        "org.apache.maven.plugin.surefire.log.api."
    };

    /** Hears the calls to Surefire's {@code RunListener} that are about one test. */
    @FunctionalInterface
    interface Reports {
        void heard(String method, Object entry) throws ReflectiveOperationException;
    }

    private final Object provider;
    private final Class<?> type;

    BootedProvider(
            Map<String, String> settings, List<String> classes, ClassLoader loader, Reports reports)
            throws ReflectiveOperationException, IOException {
        Object reader =
                Class.forName(BOOTER + "BooterDeserializer")
                        .getConstructor(InputStream.class)
                        .newInstance(file(settings, classes));
        Constructor<?> constructor = Class.forName(BOOTER + "ProviderFactory").getConstructors()[0];
        List<Object> arguments = new ArrayList<>();
        for (Class<?> wanted : constructor.getParameterTypes()) {
            if (wanted == ClassLoader.class) {
                arguments.add(loader);
            } else {
                arguments.add(wanted == Object.class ? reporters(reports) : read(reader, wanted));
            }
        }
        Object factory = constructor.newInstance(arguments.toArray());
        // As inside Maven: the provider then waits for no command.
        Method create = factory.getClass().getMethod("createProvider", boolean.class);
        provider = create.invoke(factory, false);
        type = create.getReturnType();
    }

    /** The classes that it would run, in its order. */
    List<String> classes() throws ReflectiveOperationException {
        Object found = type.getMethod("getSuites").invoke(provider);
        Iterator<?> each =
                found instanceof Iterable ? ((Iterable<?>) found).iterator() : (Iterator<?>) found;
        List<String> names = new ArrayList<>();
        each.forEachRemaining(test -> names.add(((Class<?>) test).getName()));
        return names;
    }

    void run() throws Throwable {
        try {
            type.getMethod("invoke", Object.class).invoke(provider, new Object[1]);
        } catch (InvocationTargetException wrapped) {
            Throwable cause = wrapped;
            while (cause instanceof InvocationTargetException && cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw cause;
        }
    }

    private static InputStream file(Map<String, String> settings, List<String> classes)
            throws IOException {
        Properties properties = new Properties();
        properties.putAll(settings);
        for (int i = 0; i < classes.size(); i++) {
            properties.setProperty("tc." + i, classes.get(i));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        properties.store(bytes, null);
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    private static Object read(Object reader, Class<?> wanted) throws ReflectiveOperationException {
        for (Method method : reader.getClass().getMethods()) {
            if (method.getReturnType() == wanted) {
                return method.invoke(reader);
            }
        }
        throw new NoSuchMethodException("This Surefire's booter reads no " + wanted.getName());
    }

    /** Providers cast their one listener to each of these. */
    private static Object reporters(Reports reports) {
        Object listener =
                standIn(
                        (method, arguments) -> {
                            if (method.getName().matches("test(?!Set).*") && arguments != null) {
                                reports.heard(method.getName(), arguments[0]);
                            }
                            return null;
                        },
                        "TestReportListener",
                        "RunListener",
                        "ConsoleOutputReceiver",
                        "ConsoleStream",
                        "ConsoleLogger");
        return standIn(
                (method, arguments) -> method.getName().startsWith("create") ? listener : null,
                "ReporterFactory");
    }

    @FunctionalInterface
    private interface Answers {
        @Nullable Object to(Method method, Object @Nullable [] arguments)
                throws ReflectiveOperationException;
    }

    private static Object standIn(Answers answers, String... names) {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            for (String prefix : PACKAGES) {
                try {
                    types.add(Class.forName(prefix + name));
                } catch (ClassNotFoundException inOtherVersions) {
                    // Each version has some of these.
                }
            }
        }
        return Proxy.newProxyInstance(
                ClassLoader.getSystemClassLoader(),
                types.toArray(new Class<?>[0]),
                (proxy, method, arguments) -> {
                    if (method.getDeclaringClass() == Object.class) {
                        return method.invoke(answers, arguments);
                    }
                    return method.getReturnType() == boolean.class
                            ? Boolean.FALSE
                            : answers.to(method, arguments);
                });
    }
}
