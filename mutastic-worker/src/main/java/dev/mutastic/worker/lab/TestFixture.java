package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Term;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An object of a test class as each of its tests finds it. A script names its fields for what it
 * cannot make itself: mocks, what they are injected into, and lambdas.
 */
final class TestFixture {
    private static final Pattern SET_UP =
            Pattern.compile("org\\.(junit|testng)\\.(.*\\.)?Before(Each|Method)?");

    private final Object test;

    /** Sets it up, with no regard to what a runner or an extension does besides making mocks. */
    TestFixture(Class<?> type) throws ReflectiveOperationException {
        test = create(type);
        if (isMockedByRunner(type)) {
            Class.forName("org.mockito.MockitoAnnotations", true, type.getClassLoader())
                    .getMethod("initMocks", Object.class)
                    .invoke(null, test);
        }
        for (Method method : setUpsOf(type)) {
            method.setAccessible(true);
            method.invoke(test);
        }
    }

    /** Whether Mockito fills the field. */
    static boolean isMocked(Field field) {
        return Arrays.stream(field.getAnnotations())
                .anyMatch(each -> each.annotationType().getName().startsWith("org.mockito."));
    }

    @Nullable Object get(Field field) throws IllegalAccessException {
        return field.get(test);
    }

    /** The fields in which a stub or a lambda may collect what it is given. */
    List<Term> collectors() {
        List<Term> found = new ArrayList<>();
        for (Field field : fieldsOf(test.getClass())) {
            Class<?> type = field.getType();
            if (!Modifier.isStatic(field.getModifiers())
                    && (Collection.class.isAssignableFrom(type)
                            || Map.class.isAssignableFrom(type)
                            || Appendable.class.isAssignableFrom(type)
                            || type == AtomicReference.class)) {
                found.add(
                        Term.constant(
                                Descriptors.of(test.getClass()),
                                field.getName(),
                                Descriptors.of(type)));
            }
        }
        return found;
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor =
                Arrays.stream(type.getDeclaredConstructors())
                        .min(Comparator.comparingInt(Constructor::getParameterCount))
                        .orElseThrow(NoSuchMethodException::new);
        constructor.setAccessible(true);
        // JUnit 3 gives a test its name.
        return constructor.getParameterCount() == 0
                ? constructor.newInstance()
                : constructor.newInstance("test");
    }

    private static boolean isMockedByRunner(Class<?> type) {
        return Arrays.toString(type.getAnnotations()).contains("org.mockito.")
                || fieldsOf(type).stream()
                        .anyMatch(field -> field.getType().getName().endsWith(".MockitoRule"));
    }

    /** Those of superclasses first, and none twice for being overridden. */
    private static Collection<Method> setUpsOf(Class<?> type) {
        List<Method> found = new ArrayList<>();
        for (Class<?> at = type; Effects.isProjectClass(at.getName()); at = at.getSuperclass()) {
            Map<String, Method> own = new TreeMap<>();
            for (Method method : at.getDeclaredMethods()) {
                if (method.getParameterCount() == 0
                        && !method.isSynthetic()
                        && (isMarked(method) || method.getName().equals("setUp"))
                        && !Modifier.isStatic(method.getModifiers())) {
                    own.put(method.getName(), method);
                }
            }
            found.forEach(overriding -> own.remove(overriding.getName()));
            found.addAll(0, own.values());
        }
        return found;
    }

    private static boolean isMarked(AnnotatedElement method) {
        for (Annotation each : method.getAnnotations()) {
            if (SET_UP.matcher(each.annotationType().getName()).matches()) {
                return true;
            }
        }
        return false;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> at = type; Effects.isProjectClass(at.getName()); at = at.getSuperclass()) {
            fields.addAll(Arrays.asList(at.getDeclaredFields()));
        }
        fields.sort(Comparator.comparing(Field::getName));
        return fields;
    }
}
