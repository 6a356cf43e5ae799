package dev.mutastic.core.incremental.impact;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which {@link ProjectPart}s differ between an earlier run and today. Whatever that run stored, be
 * it a verdict or a test class, holds as long as none of its parts is among them. Stored sets of
 * parts are the bytes of bit sets, in that run's numbering. Not thread-safe.
 */
public final class ChangedParts {
    private final Parts today;
    private final Map<String, Long> stored;
    private final List<String> keys;
    private final int[] numbers;
    private final BitSet compared = new BitSet();
    private final BitSet changed = new BitSet();

    /**
     * @param stored the earlier run's {@link Parts#hashesFrom}
     */
    public ChangedParts(Map<String, Long> stored, Parts today) {
        this.today = today;
        this.stored = stored;
        this.keys = List.copyOf(stored.keySet());
        this.numbers = new int[keys.size()];
    }

    /** One of the stored parts that has changed or is gone, if any. */
    public Optional<ProjectPart> among(byte[] parts) {
        BitSet found = compare(parts);
        found.and(changed);
        return found.stream().mapToObj(part -> ProjectPart.parse(keys.get(part))).findFirst();
    }

    /** The stored parts in today's numbering, without those that are gone. */
    public byte[] renumber(byte[] parts) {
        BitSet renumbered = new BitSet();
        compare(parts).stream()
                .map(part -> numbers[part])
                .filter(part -> part >= 0)
                .forEach(renumbered::set);
        return renumbered.toByteArray();
    }

    /**
     * In today's numbering, and without the methods of tests that have changed. Empty if anything
     * but test code has.
     */
    public Optional<byte[]> withoutEditedTests(byte[] parts) {
        BitSet kept = compare(parts);
        BitSet edited = (BitSet) kept.clone();
        edited.and(changed);
        for (int part : edited.stream().toArray()) {
            ProjectPart named = ProjectPart.parse(keys.get(part));
            if (named instanceof ProjectPart.Body body
                    && today.index().isTestCode(body.className())) {
                kept.clear(part);
            } else if (!(named instanceof ProjectPart.Declarations type
                    && today.index().isTestCode(type.className()))) {
                return Optional.empty();
            }
        }
        return Optional.of(renumber(kept.toByteArray()));
    }

    Parts today() {
        return today;
    }

    Stream<ProjectPart> partsIn(byte[] parts) {
        return BitSet.valueOf(parts).stream().mapToObj(part -> ProjectPart.parse(keys.get(part)));
    }

    /** The parts of the code that were changed, added or removed. */
    List<ProjectPart> inCode() {
        Map<String, Long> differing = new TreeMap<>(stored);
        differing.keySet().removeIf(key -> key.startsWith(Input.MARK));
        for (int part = 0; part < today.size(); part++) {
            String key = today.keys().get(part);
            if (!differing.remove(key, today.hashOf(part))) {
                differing.put(key, today.hashOf(part));
            }
        }
        return differing.keySet().stream().map(ProjectPart::parse).toList();
    }

    /** Parts are compared on demand, so that a file on which nothing depends is not read again. */
    private BitSet compare(byte[] parts) {
        BitSet wanted = BitSet.valueOf(parts);
        BitSet open = (BitSet) wanted.clone();
        open.andNot(compared);
        for (int part = open.nextSetBit(0); part >= 0; part = open.nextSetBit(part + 1)) {
            String key = keys.get(part);
            int number = today.numberOf(ProjectPart.parse(key));
            numbers[part] = number;
            changed.set(part, number < 0 || !Objects.equals(stored.get(key), today.hashOf(number)));
        }
        compared.or(open);
        return wanted;
    }
}
