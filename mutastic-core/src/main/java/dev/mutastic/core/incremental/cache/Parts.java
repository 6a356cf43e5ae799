package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.incremental.impact.CodeHashes;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.incremental.impact.Uses;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.agent.InputKind;
import dev.mutastic.worker.agent.InputLog;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodNode;

/**
 * Today's code as numbered parts, each with a hash: every method's body, every class's shape, and
 * one part for the whole. The inputs of tests are parts too. A set of parts is a bit set.
 */
final class Parts implements MethodNumbers {
    private final CodeIndex index;
    private final List<String> names;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final long[] hashes;
    private final long[] nestedTests;
    private final long ambient;
    private final InputParts inputs;
    private final Map<Integer, int[]> uses = new ConcurrentHashMap<>();

    Parts(CodeIndex index, Inputs today) {
        this.index = index;
        CodeHashes code = index.hashes();
        Map<String, Long> all = new TreeMap<>();
        Map<String, String> unnamed = new TreeMap<>(code.resources());
        code.classes()
                .forEach(
                        (name, type) -> {
                            all.put(name, Hashes.ofAll(name, type.shape()));
                            type.methods()
                                    .forEach(
                                            (method, body) ->
                                                    all.put(
                                                            name + "#" + method,
                                                            Hashes.ofAll(name, method, body)));
                            if (!type.scanned().isEmpty()) {
                                unnamed.put("#" + name, type.scanned());
                            }
                        });
        all.put(
                Uses.EVERY_SHAPE,
                code.classes().keySet().stream()
                        .mapToLong(name -> all.getOrDefault(name, 0L))
                        .sum());
        all.put(Uses.EVERYTHING, all.values().stream().mapToLong(Long::longValue).sum());
        all.put(Uses.LIBRARIES, 0L);
        names = List.copyOf(all.keySet());
        inputs = new InputParts(names.size(), today);
        names.forEach(name -> numbers.put(name, numbers.size()));
        hashes = all.values().stream().mapToLong(Long::longValue).toArray();
        ambient = Hashes.ofAll(unnamed);
        nestedTests = new long[hashes.length];
        code.classes()
                .forEach(
                        (name, type) -> {
                            for (int end = name.indexOf('$');
                                    end > 0 && !type.main();
                                    end = name.indexOf('$', end + 1)) {
                                int outer = numberOf(name.substring(0, end));
                                if (outer >= 0) {
                                    nestedTests[outer] += Hashes.then(hashes[numberOf(name)], 0);
                                }
                            }
                        });
    }

    @Override
    public int size() {
        return names.size();
    }

    @Override
    public int of(String className, String method) {
        int open = method.indexOf('(');
        return index.keysOf(className, method.substring(0, open), method.substring(open)).stream()
                .findFirst()
                .map(this::numberOf)
                .orElse(-1);
    }

    @Override
    public Used usedBy(byte[] entered, List<String> reported, boolean calledOutward) {
        BitSet all = BitSet.valueOf(entered);
        BitSet asked = new BitSet();
        Map<String, BitSet> kept = new HashMap<>();
        for (String line : reported) {
            String[] words = line.split("\t", 3);
            String keeper = words[1].equals(InputLog.LIBRARY) ? Uses.LIBRARIES : words[1];
            for (Input input : inputs.today().named(InputKind.valueOf(words[0]), words[2])) {
                int shape = input.kind() == InputKind.CLASS ? numberOf(input.name()) : -1;
                int part = shape < 0 ? inputs.numberOf(input) : shape;
                asked.set(part);
                if (!keeper.isEmpty()) {
                    kept.computeIfAbsent(keeper, unused -> new BitSet()).set(part);
                }
            }
        }
        BitSet byLibraries = kept.get(Uses.LIBRARIES);
        if (byLibraries != null && byLibraries.previousSetBit(size() - 1) >= 0) {
            // Later tests that hand a library the same class name it too.
            byLibraries.andNot(closure(all, List.of()));
        }
        all.or(asked);
        all.set(numberOf(Uses.LIBRARIES), calledOutward);
        return new Used(all, asked, kept);
    }

    /** The method's part, or {@link #whole} if it has none. */
    int of(CompiledClass owner, MethodNode method) {
        int number = of(owner.name(), method.name + method.desc);
        return number < 0 ? whole() : number;
    }

    /** Negative if there is no such part today. */
    int numberOf(String name) {
        return Input.ofPart(name)
                .map(inputs::numberOf)
                .orElseGet(() -> numbers.getOrDefault(name, -1));
    }

    /** The names of the parts from this number on. More may follow, as inputs turn up. */
    List<String> namesFrom(int part) {
        return Stream.concat(names.stream().skip(part), inputs.namesFrom(part).stream()).toList();
    }

    /** Today's number for each of these stored parts. Only inputs that are asked for get one. */
    IntUnaryOperator numbering(List<String> stored) {
        Integer[] known = new Integer[stored.size()];
        return part -> {
            if (part >= known.length) {
                return -1;
            }
            if (known[part] == null) {
                known[part] = numberOf(stored.get(part));
            }
            return known[part];
        };
    }

    InputParts inputs() {
        return inputs;
    }

    /** The part that changes whenever any does. */
    int whole() {
        return numberOf(Uses.EVERYTHING);
    }

    long hashOfWhole() {
        return hashes[whole()];
    }

    /** Of what any test may find with no code naming it: resources, and annotated classes. */
    long hashOfAmbient() {
        return ambient;
    }

    long hashOf(BitSet parts) {
        return parts.stream()
                .mapToLong(part -> part < size() ? hashes[part] : inputs.hashOf(part))
                .sum();
    }

    /**
     * With the shapes of all that is nested in the test code among them, where a test may appear.
     */
    long hashWithNestedTests(BitSet parts) {
        return hashOf(parts)
                + parts.get(0, size()).stream().mapToLong(part -> nestedTests[part]).sum();
    }

    /**
     * These parts and all that they rest on.
     *
     * @param behindStatics for a class, the methods that filled its static fields
     */
    BitSet closure(BitSet start, List<Map<String, BitSet>> behindStatics) {
        BitSet all = new BitSet();
        BitSet open = (BitSet) start.clone();
        while (!open.isEmpty()) {
            all.or(open);
            BitSet next = new BitSet();
            for (int part = open.nextSetBit(0);
                    part >= 0 && part < size();
                    part = open.nextSetBit(part + 1)) {
                for (int used : uses.computeIfAbsent(part, this::usesOf)) {
                    next.set(used);
                }
                for (Map<String, BitSet> known : behindStatics) {
                    BitSet fillers = known.get(names.get(part));
                    if (fillers != null) {
                        next.or(fillers);
                    }
                }
            }
            next.andNot(all);
            open = next;
        }
        return all;
    }

    private int[] usesOf(int part) {
        return Uses.of(index, names.get(part))
                .mapToInt(this::numberOf)
                .filter(used -> used >= 0)
                .toArray();
    }
}
