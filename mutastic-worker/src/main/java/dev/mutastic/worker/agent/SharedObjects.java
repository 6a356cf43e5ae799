package dev.mutastic.worker.agent;

import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds objects that the code under test meets in several tests, though no static field of the
 * project leads to them. A framework has kept them, as Spring does its beans, or JUnit an
 * extension's store.
 */
public class SharedObjects {
    private static final Pattern FIXED = Pattern.compile(".*(Immutable|Empty|Singleton).*");
    private static final ClassValue<Boolean> CAN_CHANGE =
            new ClassValue<Boolean>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    return canChange(type);
                }
            };

    /** By identity hash. */
    private static final Map<Integer, Meeting> LAST_MET = new HashMap<>();

    private static final List<Meeting> MET_AGAIN = new ArrayList<>();
    private static final List<Meeting> MET_FIRST = new ArrayList<>();
    private static int span;
    private static int mostMeetings = 1_000;

    private SharedObjects() {}

    private static final class Meeting extends WeakReference<Object> {
        final int inSpan = span;

        Meeting(Object object) {
            super(object);
        }
    }

    /** A method has been given this object. Only its first call in each span counts. */
    public static void met(@Nullable Object object, int entryProbe) {
        if (Probes.counts[entryProbe] == 0 && object != null) {
            note(object);
        }
    }

    /** What a span shared with earlier ones. */
    public static final class Taken {
        /** Their numbers. */
        public final int[] spans;

        /** Whether a look at the libraries shows all that a test can leave in those objects. */
        public final boolean seenWhole;

        Taken(List<Meeting> meetings) {
            spans = meetings.stream().mapToInt(meeting -> meeting.inSpan).distinct().toArray();
            List<@Nullable Object> objects = new ArrayList<>();
            meetings.forEach(meeting -> objects.add(meeting.get()));
            seenWhole = meetings.isEmpty() || BeanState.areSeenWhole(objects);
        }
    }

    /** Ends a span. */
    public static synchronized Taken take() {
        MET_AGAIN.removeIf(meeting -> !isKeptByFramework(meeting.get()));
        Taken taken = new Taken(MET_AGAIN);
        MET_FIRST.forEach(meeting -> BeanState.noteMocks(meeting.get()));
        MET_FIRST.clear();
        MET_AGAIN.clear();
        span++;
        if (LAST_MET.size() > mostMeetings) {
            LAST_MET.values().removeIf(meeting -> meeting.get() == null);
            mostMeetings = Math.max(mostMeetings, 2 * LAST_MET.size());
        }
        return taken;
    }

    private static void note(Object object) {
        if (Probes.recording && CAN_CHANGE.get(object.getClass())) {
            remember(object);
        }
    }

    private static synchronized void remember(Object object) {
        Meeting last = LAST_MET.get(System.identityHashCode(object));
        boolean same = last != null && last.get() == object;
        if (last != null && same && last.inSpan != span) {
            MET_AGAIN.add(last);
        }
        if (last == null || !same || last.inSpan != span) {
            Meeting now = new Meeting(object);
            LAST_MET.put(System.identityHashCode(object), now);
            if (!same) {
                MET_FIRST.add(now);
            }
        }
    }

    private static boolean isKeptByFramework(@Nullable Object object) {
        if (object == null) {
            return true;
        }
        // What a library keeps in its own collections is known by the commands that put it there.
        return !Statics.leadsTo(object)
                && (Effects.isProjectClass(object.getClass().getName())
                        || !LibraryState.holds(object));
    }

    private static boolean canChange(Class<?> type) {
        if (Enum.class.isAssignableFrom(type)) {
            return false;
        } else if (!Effects.isProjectClass(type.getName())) {
            return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                    && !FIXED.matcher(type.getName()).matches();
        }
        for (Field field : LibraryFields.ofObjects(type)) {
            Class<?> held = field.getType();
            if (!Modifier.isFinal(field.getModifiers())
                    || !(held.isEnum() || StateFields.isValue(held))) {
                return true;
            }
        }
        return false;
    }
}
