package dev.mutastic.worker.trace;

import dev.mutastic.worker.protocol.TestTrace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first objects that a test met, by order of appearance, and the last value of each field. */
final class TracedObjects {
    private static final int MOST_OBJECTS = 4_000;
    private static final int MOST_SLOTS = 8_000;

    /** One field of one object. */
    static final class Slot {
        final TestTrace.Cell cell = new TestTrace.Cell();
        final Thing owner;
        @Nullable Object value;

        Slot(Thing owner) {
            this.owner = owner;
        }

        void changed(int site, boolean inPlace) {
            cell.writtenAt = site;
            cell.updated = inPlace;
            cell.readAfterwards = false;
            cell.check = TestTrace.UNCHECKED;
        }
    }

    /** An object, or the home of all static fields. */
    static final class Thing {
        final Map<Integer, Slot> slots = new HashMap<>();
        String type = "";
        int ordinal;
        int born;
        boolean held;

        /**
         * For a library's container, which cannot be looked into: a hash of what was done to it.
         */
        int updates;

        /** The field that holds it, if it is a container. */
        @Nullable Slot holder;
    }

    final List<Slot> slots = new ArrayList<>();
    private final Map<Object, Thing> things = new IdentityHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Thing statics = new Thing();

    TracedObjects() {
        statics.held = true;
    }

    @Nullable Thing known(Object object) {
        return things.get(object);
    }

    /** Null for a plain value, and once there is no more room. */
    @Nullable Thing thing(@Nullable Object object, int now) {
        if (object == null || TracedValues.isPlain(object)) {
            return null;
        }
        return meet(object, now);
    }

    /** The owner is null for a static field. */
    @Nullable Slot slot(@Nullable Object owner, int field, @Nullable Object value, int now) {
        Thing thing = owner == null ? statics : meet(owner, now);
        Slot slot = thing == null ? null : thing.slots.get(field);
        if (slot == null) {
            if (thing == null || slots.size() == MOST_SLOTS) {
                return null;
            }
            slot = new Slot(thing);
            slot.cell.field = field;
            thing.slots.put(field, slot);
            slots.add(slot);
        }
        slot.value = value;
        Thing content = thing(value, now);
        if (content != null) {
            content.holder = slot;
        }
        return slot;
    }

    private @Nullable Thing meet(Object object, int now) {
        Thing thing = things.get(object);
        if (thing == null && things.size() < MOST_OBJECTS) {
            thing = new Thing();
            thing.type = TracedClasses.of(object).name;
            thing.ordinal = counts.merge(thing.type, 1, Integer::sum);
            thing.born = now;
            things.put(object, thing);
        }
        return thing;
    }
}
