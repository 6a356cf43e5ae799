package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among very many objects, those whose fields may have changed. An application's libraries
 * hold a million fields, so they lie in flat arrays here and are read without reflection.
 */
final class SlotScan {
    private static final int WORD = 4;

    private final Slots references = new Slots();
    private final Slots words = new Slots();
    private @Nullable Object[] referenceValues = new Object[0];
    private int[] wordValues = new int[0];

    private static final class Slots {
        Object[] bases = new Object[0];
        int[] offsets = new int[0];
        ObjectCopy[] copies = new ObjectCopy[0];
        int size;

        int add(Object base, int offset, ObjectCopy copy) {
            if (size == bases.length) {
                int room = 1_024 + size + size / 2;
                bases = Arrays.copyOf(bases, room);
                offsets = Arrays.copyOf(offsets, room);
                copies = Arrays.copyOf(copies, room);
            }
            bases[size] = base;
            offsets[size] = offset;
            copies[size] = copy;
            return size++;
        }
    }

    /** Call it before the copy reads the field, so that no other thread's write falls between. */
    void add(ObjectCopy copy, @Nullable Object object, Field field) {
        Object base = object == null ? RawFields.staticBase(field) : object;
        int offset = RawFields.offset(field);
        Class<?> type = field.getType();
        if (!type.isPrimitive()) {
            int at = references.add(base, offset, copy);
            if (at == referenceValues.length) {
                referenceValues = Arrays.copyOf(referenceValues, references.bases.length);
            }
            referenceValues[at] = RawFields.reference(base, offset);
            return;
        }
        addWord(base, offset - offset % WORD, copy);
        if (type == long.class || type == double.class) {
            addWord(base, offset + WORD, copy);
        }
    }

    /** Since the last call. A copy may be named more than once. */
    void forEachChanged(Consumer<ObjectCopy> changed) {
        Object[] bases = references.bases;
        int[] offsets = references.offsets;
        @Nullable Object[] known = referenceValues;
        for (int at = 0, size = references.size; at < size; at++) {
            Object now = RawFields.reference(bases[at], offsets[at]);
            if (now != known[at]) {
                known[at] = now;
                changed.accept(references.copies[at]);
            }
        }
        bases = words.bases;
        offsets = words.offsets;
        int[] knownWords = wordValues;
        for (int at = 0, size = words.size; at < size; at++) {
            int now = RawFields.word(bases[at], offsets[at]);
            if (now != knownWords[at]) {
                knownWords[at] = now;
                changed.accept(words.copies[at]);
            }
        }
    }

    private void addWord(Object base, int offset, ObjectCopy copy) {
        int last = words.size - 1;
        if (last >= 0 && words.copies[last] == copy && words.offsets[last] == offset) {
            return;
        }
        int at = words.add(base, offset, copy);
        if (at == wordValues.length) {
            wordValues = Arrays.copyOf(wordValues, words.bases.length);
        }
        wordValues[at] = RawFields.word(base, offset);
    }
}
