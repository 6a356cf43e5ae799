package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.UsedLibraries;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How scripts call the project's dependencies, and read their objects. */
final class LibraryObjects {
    private static final int MOST_GETTERS = 8;
    private static final Pattern GETTER = Pattern.compile("(get|is|has)[A-Z].*|size");

    private static final ClassValue<List<Method>> GETTERS =
            new ClassValue<List<Method>>() {
                @Override
                protected List<Method> computeValue(Class<?> type) {
                    List<Method> all =
                            Arrays.stream(type.getMethods())
                                    .filter(LibraryObjects::isGetter)
                                    .sorted(Comparator.comparing(Method::getName))
                                    .collect(Collectors.toList());
                    return all.size() > MOST_GETTERS || Proxy.isProxyClass(type)
                            ? Collections.emptyList()
                            : all;
                }
            };

    private LibraryObjects() {}

    /** Whether the class is neither the project's nor the platform's. */
    static boolean isOfLibrary(String className) {
        return !className.startsWith("java.")
                && !className.startsWith("kotlin.")
                && !className.startsWith("[")
                && !Effects.isProjectClass(className);
    }

    /** Notes the library of a test's call, and stops a script's call of one that no test used. */
    static void enter(Call call) {
        String owner = call.owner.substring(1, call.owner.length() - 1).replace('/', '.');
        if (call.owner.startsWith("L") && isOfLibrary(owner)) {
            UsedLibraries.entering(UsedLibraries.packageOf(owner));
        }
    }

    /** The call by which a buffer of bytes gives its contents as text, if it is such a buffer. */
    static List<Call> contentsOf(Object value, Term self) {
        Class<?> owner = null;
        for (Class<?> at = value.getClass(); at != null && givesText(at); at = at.getSuperclass()) {
            owner = Modifier.isPublic(at.getModifiers()) ? at : owner;
        }
        if (owner == null) {
            return Collections.emptyList();
        }
        // No two bytes give the same character in it.
        Term charset =
                Term.constant(
                        Descriptors.of(StandardCharsets.class),
                        "ISO_8859_1",
                        Descriptors.of(Charset.class));
        return Collections.singletonList(
                Call.of(
                        Descriptors.of(owner),
                        "toString",
                        "(Ljava/nio/charset/Charset;)Ljava/lang/String;",
                        self,
                        Collections.singletonList(charset)));
    }

    /**
     * The getters that the object has from a library's class of values. A class with many is
     * machinery, such as a channel or a pooled buffer, whose state no test should pin.
     */
    static List<Call> gettersOf(Object value, Term self) {
        return GETTERS.get(value.getClass()).stream()
                .map(
                        getter ->
                                Call.of(
                                        Descriptors.of(getter.getDeclaringClass()),
                                        getter.getName(),
                                        Descriptors.of(getter),
                                        self,
                                        Collections.emptyList()))
                .collect(Collectors.toList());
    }

    private static boolean isGetter(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return method.getParameterCount() == 0
                && method.getReturnType() != void.class
                && !method.isSynthetic()
                && !Modifier.isStatic(method.getModifiers())
                && Modifier.isPublic(owner.getModifiers())
                && owner.getClassLoader() == ClassLoader.getSystemClassLoader()
                && isOfLibrary(owner.getName())
                && (GETTER.matcher(method.getName()).matches()
                        || Arrays.stream(owner.getDeclaredFields())
                                .anyMatch(field -> field.getName().equals(method.getName())));
    }

    private static boolean givesText(Class<?> type) {
        try {
            return type.getMethod("toString", Charset.class).getReturnType() == String.class;
        } catch (NoSuchMethodException none) {
            return false;
        }
    }
}
