package dev.mutastic.worker.driver;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The JVM-wide settings that a test or a mutant may leave behind. */
final class Environment {
    /** The JDK sets these by itself, the first time that it needs them. */
    private static final String[] LAZY = {"user.timezone", "sun.", "jdk.", "java.awt."};

    private final Properties holder = System.getProperties();
    private final Map<Object, Object> properties = new HashMap<>(holder);
    private final Locale locale = Locale.getDefault();
    private final Locale display = Locale.getDefault(Locale.Category.DISPLAY);
    private final Locale format = Locale.getDefault(Locale.Category.FORMAT);
    private final TimeZone zone = TimeZone.getDefault();
    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final Thread.@Nullable UncaughtExceptionHandler handler =
            Thread.getDefaultUncaughtExceptionHandler();
    private final Thread thread = Thread.currentThread();
    private final String threadName = thread.getName();
    private final int priority = thread.getPriority();
    private final Thread.UncaughtExceptionHandler threadHandler =
            thread.getUncaughtExceptionHandler();

    /**
     * What later tests could notice that is not as it was when this was made, as {@code
     * name=value}.
     */
    List<String> changes() {
        List<String> changes = new ArrayList<>();
        note("interrupted", false, Thread.currentThread().isInterrupted(), changes);
        note("locale", locale, Locale.getDefault(), changes);
        note("display locale", display, Locale.getDefault(Locale.Category.DISPLAY), changes);
        note("format locale", format, Locale.getDefault(Locale.Category.FORMAT), changes);
        note("time zone", zone.getID(), TimeZone.getDefault().getID(), changes);
        for (Object key : changedProperties()) {
            // Spring Boot notes the process id, which no two workers share.
            changes.add(key + "=" + (key.equals("PID") ? "" : System.getProperties().get(key)));
        }
        return changes;
    }

    private static void note(String name, Object before, Object now, List<String> changes) {
        if (!before.equals(now)) {
            changes.add(name + "=" + now);
        }
    }

    void restore() {
        Thread.interrupted();
        List<Object> changed = changedProperties();
        System.setProperties(holder);
        for (Object key : changed) {
            Object value = properties.get(key);
            if (value == null) {
                holder.remove(key);
            } else {
                holder.put(key, value);
            }
        }
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
        TimeZone.setDefault(zone);
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Thread.setDefaultUncaughtExceptionHandler(handler);
        thread.setName(threadName);
        thread.setPriority(priority);
        thread.setUncaughtExceptionHandler(threadHandler);
    }

    private List<Object> changedProperties() {
        List<Object> changed = new ArrayList<>();
        Properties now = System.getProperties();
        if (properties.equals(now)) {
            return changed;
        }
        Set<Object> keys = new HashSet<>(properties.keySet());
        keys.addAll(now.keySet());
        for (Object key : keys) {
            if (!Objects.equals(properties.get(key), now.get(key)) && !isLazy(key)) {
                changed.add(key);
            }
        }
        return changed;
    }

    private boolean isLazy(Object key) {
        Object before = properties.get(key);
        for (String prefix : LAZY) {
            if (key.toString().startsWith(prefix) && (before == null || "".equals(before))) {
                return true;
            }
        }
        return false;
    }
}
