package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.incremental.impact.ProjectPart.Wildcard;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.agent.InputKind;
import dev.mutastic.worker.agent.InputLog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.MethodNode;

/**
 * Today's {@link ProjectPart}s, numbered so that a set of them is a bit set. The code comes first,
 * and each input gets the next number when it turns up. Thread-safe.
 */
public final class Parts implements MethodNumbers {
    private final CodeIndex index;
    private final Inputs today;
    private final Discoverable discoverable;
    private final List<String> keys;
    private final long[] hashes;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Integer, int[]> uses = new ConcurrentHashMap<>();
    private final List<Input> inputs = new ArrayList<>();
    private final Map<Input, Integer> inputNumbers = new HashMap<>();

    public Parts(CodeIndex index, Inputs today) {
        this.index = index;
        this.today = today;
        this.discoverable = index.discoverable();
        SortedMap<String, Long> code = index.hashes();
        keys = List.copyOf(code.keySet());
        hashes = code.values().stream().mapToLong(Long::longValue).toArray();
        keys.forEach(key -> numbers.put(key, numbers.size()));
    }

    @Override
    public int size() {
        return keys.size();
    }

    @Override
    public int of(String className, String method) {
        return index.bodyOf(className, method).map(this::numberOf).orElse(-1);
    }

    /** The method's number, or that of all the code if it has none. */
    public int of(CompiledClass owner, MethodNode method) {
        int number = of(owner.name(), method.name + method.desc);
        return number < 0 ? allCode() : number;
    }

    @Override
    public Used usedBy(byte[] entered, List<String> reported, boolean calledOutward) {
        BitSet all = BitSet.valueOf(entered);
        BitSet asked = new BitSet();
        Map<String, BitSet> kept = new HashMap<>();
        String libraries = Wildcard.LIBRARIES.key();
        for (String line : reported) {
            String[] words = line.split("\t", 3);
            String keeper = words[1].equals(InputLog.LIBRARY) ? libraries : words[1];
            for (Input input : today.named(InputKind.valueOf(words[0]), words[2])) {
                int ownClass =
                        input.kind() == InputKind.CLASS
                                ? numbers.getOrDefault(input.name(), -1)
                                : -1;
                int part = ownClass < 0 ? numberOfInput(input) : ownClass;
                asked.set(part);
                if (!keeper.isEmpty()) {
                    kept.computeIfAbsent(keeper, unused -> new BitSet()).set(part);
                }
            }
        }
        BitSet byLibraries = kept.get(libraries);
        if (byLibraries != null && byLibraries.previousSetBit(size() - 1) >= 0) {
            // A library only knows such a class because this test named it. A later test that
            // depends on the class names it too, so not every user of a library need count it.
            byLibraries.andNot(closure(all, List.of()));
        }
        all.or(asked);
        all.set(numberOf(Wildcard.LIBRARIES), calledOutward);
        return new Used(all, asked, kept);
    }

    /** The resources that code which ran before the worker may have read. */
    public BitSet readUnseen() {
        BitSet unseen = new BitSet();
        today.readUnseen().forEach(input -> unseen.set(numberOfInput(input)));
        return unseen;
    }

    /** Negative for code that does not exist today. */
    public int numberOf(ProjectPart part) {
        return part instanceof Input input
                ? numberOfInput(input)
                : numbers.getOrDefault(part.key(), -1);
    }

    /** The number of {@link Wildcard#ALL_CODE}. */
    public int allCode() {
        return numberOf(Wildcard.ALL_CODE);
    }

    public Discoverable discoverable() {
        return discoverable;
    }

    public long hashOf(int part) {
        return part < size() ? hashes[part] : today.hashOf(input(part));
    }

    public long hashOf(BitSet parts) {
        return parts.stream().mapToLong(this::hashOf).sum();
    }

    /**
     * What to store for a later {@link ChangedParts}: hashes by key, in order, from this number on.
     */
    public synchronized Map<String, Long> hashesFrom(int first) {
        return hashesOf(IntStream.range(first, size() + inputs.size()));
    }

    /** The hashes of the inputs among these parts, by key. */
    public Map<String, Long> hashesOfInputs(BitSet parts) {
        return hashesOf(inputsAmong(parts, input -> true).stream());
    }

    public BitSet inputsAmong(BitSet parts, Predicate<Input> wanted) {
        BitSet found = new BitSet();
        for (int part = parts.nextSetBit(size()); part >= 0; part = parts.nextSetBit(part + 1)) {
            found.set(part, wanted.test(input(part)));
        }
        return found;
    }

    /**
     * These parts and all that they depend on.
     *
     * @param behindStatics for a class, the parts that went into its static fields
     */
    public BitSet closure(BitSet start, List<Map<String, BitSet>> behindStatics) {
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
                    BitSet fillers = known.get(keys.get(part));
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

    /**
     * What may keep something for later tests on behalf of these methods, though no field is seen
     * to change: the libraries, and the classes with an initialiser that the methods belong to or
     * name. A {@code ClassValue} or a {@code ThreadLocal} hangs from one of those.
     */
    public Set<String> keepersFor(BitSet entered) {
        Set<String> keepers = new HashSet<>(Set.of(Wildcard.LIBRARIES.key()));
        entered.get(0, size()).stream()
                .flatMap(part -> Arrays.stream(uses.computeIfAbsent(part, this::usesOf)))
                .distinct()
                .mapToObj(keys::get)
                .filter(index::hasInitialiser)
                .forEach(keepers::add);
        return keepers;
    }

    CodeIndex index() {
        return index;
    }

    /** Those of the code, in the order of their numbers. */
    List<String> keys() {
        return keys;
    }

    private Map<String, Long> hashesOf(IntStream parts) {
        Map<String, Long> byKey = new LinkedHashMap<>();
        parts.forEach(
                part ->
                        byKey.put(
                                part < size() ? keys.get(part) : input(part).key(), hashOf(part)));
        return byKey;
    }

    /** An input is hashed when it is first named, before a later test or mutant can change it. */
    private synchronized int numberOfInput(Input input) {
        return inputNumbers.computeIfAbsent(
                input,
                unused -> {
                    today.hashOf(input);
                    inputs.add(input);
                    return size() + inputs.size() - 1;
                });
    }

    private synchronized Input input(int part) {
        return inputs.get(part - size());
    }

    private int[] usesOf(int part) {
        return index.usedBy(ProjectPart.parse(keys.get(part)))
                .mapToInt(this::numberOf)
                .filter(used -> used >= 0)
                .toArray();
    }
}
