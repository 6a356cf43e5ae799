package dev.mutastic.worker.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Closes the contexts that Spring's test support keeps until the JVM ends. Other frameworks close
 * theirs with the tests. No verdict rests on this: what stays open is seen as left-over state.
 */
final class SpringContexts {
    private static final String OWNER =
            "org.springframework.test.context.cache.DefaultCacheAwareContextLoaderDelegate";

    private SpringContexts() {}

    static void closeAll() {
        try {
            Object cache = read(Class.forName(OWNER), "defaultContextCache", SpringContexts.class);
            List<Object> contexts =
                    new ArrayList<>(
                            ((Map<?, ?>) read(cache.getClass(), "contextMap", cache)).values());
            cache.getClass().getMethod("clear").invoke(cache);
            // A parent is made before its children, and closed after them.
            Collections.reverse(contexts);
            for (Object context : contexts) {
                if (context instanceof AutoCloseable) {
                    ((AutoCloseable) context).close();
                }
            }
        } catch (Exception | LinkageError noSpring) {
            // Then there is nothing that we know how to close.
        }
    }

    private static Object read(Class<?> owner, String name, Object object)
            throws ReflectiveOperationException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(object);
    }
}
