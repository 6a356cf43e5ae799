package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.protocol.Form;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites one class into one form, and remembers which methods got less. Thread-safe. */
final class ClassRewriter {
    /** Shorter methods are accessors: no loop can be kept going by them alone. */
    private static final int SHORTEST_COUNTED = 5;

    /** How much goes into a method. One that would pass the JVM's size limit gets less. */
    private enum Depth {
        FULL,
        ENTRY,
        NONE
    }

    private final ProbeTable probes;
    private final MethodNumbers numbers;
    private final StaticFields statics;
    private final OutwardCode outwardCode;
    private final CommandHooks commands;
    private final Set<Integer> silent = ConcurrentHashMap.newKeySet();
    private final Set<MethodNode> unprobed = ConcurrentHashMap.newKeySet();
    private final Set<MethodNode> unguarded = ConcurrentHashMap.newKeySet();
    private final Set<MethodNode> rewritten = ConcurrentHashMap.newKeySet();
    private volatile boolean unseenOutwardCall;
    private volatile boolean unseenField;

    ClassRewriter(
            ProbeTable probes,
            MethodNumbers numbers,
            StaticFields statics,
            OutwardCode outwardCode,
            CommandHooks commands) {
        this.commands = commands;
        this.probes = probes;
        this.numbers = numbers;
        this.statics = statics;
        this.outwardCode = outwardCode;
    }

    Set<Integer> silentMethods() {
        return Set.copyOf(silent);
    }

    boolean seesEveryOutwardCall() {
        return !unseenOutwardCall;
    }

    boolean seesEveryField() {
        return !unseenField;
    }

    boolean isUnprobed(MethodNode method) {
        return unprobed.contains(method);
    }

    boolean isUnguarded(MethodNode method) {
        return unguarded.contains(method);
    }

    boolean isRewritten(MethodNode method) {
        return rewritten.contains(method);
    }

    byte[] rewrite(@Nullable CompiledClass compiled, byte[] bytes, Form form, int mutant) {
        Map<String, MethodNode> compiledMethods = new HashMap<>();
        if (compiled != null) {
            compiled.node().methods.stream()
                    .filter(probes::has)
                    .forEach(method -> compiledMethods.put(method.name + method.desc, method));
        }
        Map<String, Depth> depths = new HashMap<>();
        while (true) {
            ClassNode node = CompiledClass.parse(bytes);
            noteLostCode(compiledMethods, node);
            boolean surrounded = form != Form.PLAIN && outwardCode.surround(node);
            for (MethodNode method : node.methods) {
                String signature = method.name + method.desc;
                Depth depth = depths.getOrDefault(signature, Depth.FULL);
                if (method.instructions.size() > 0) {
                    boolean calledOutward =
                            form != Form.PLAIN
                                    && (surrounded
                                            || depth != Depth.FULL
                                            || outwardCode.areIn(method));
                    rewrite(node, method, compiledMethods.get(signature), form, mutant, depth);
                    if (calledOutward && depth != Depth.NONE) {
                        method.instructions.insert(Calls.call(Calls.OUTWARD_CALLS, "make", "()V"));
                    }
                    unseenField |=
                            !StateProbes.canWatch(node)
                                    || depth == Depth.NONE
                                    || (depth == Depth.ENTRY && !method.name.equals("<clinit>"));
                    unseenOutwardCall |= calledOutward && depth == Depth.NONE;
                }
            }
            try {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                node.accept(writer);
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                String signature = e.getMethodName() + e.getDescriptor();
                Depth tried = depths.getOrDefault(signature, Depth.FULL);
                if (tried == Depth.NONE) {
                    throw e;
                }
                depths.put(signature, Depth.values()[tried.ordinal() + 1]);
            }
        }
    }

    private void rewrite(
            ClassNode owner,
            MethodNode method,
            @Nullable MethodNode compiled,
            Form form,
            int mutant,
            Depth depth) {
        if (!Frames.needed(owner)) {
            Frames.strip(method);
        }
        List<AbstractInsnNode> original = Calls.real(method);
        Map<AbstractInsnNode, StepCounters.Loop> loops = StepCounters.loops(method);
        List<ProbeTable.Placement> placements =
                compiled == null ? List.of() : placements(compiled, form, mutant, depth);
        Optional<MethodCopy> copy = Optional.empty();
        if (compiled != null && !placements.isEmpty()) {
            copy = MethodCopy.of(compiled, method);
            if (copy.isEmpty()) {
                rewritten.add(compiled);
            }
        }
        if (form == Form.PLAIN) {
            copy.ifPresent(found -> Schemata.applyPlainly(owner, found, placements));
            return;
        }
        Runnable addCommandHooks = commands.prepare(owner, method);
        Optional<Schemata> schemata =
                copy.filter(unused -> form != Form.RECORDING)
                        .map(found -> new Schemata(owner, found, placements));
        if (depth != Depth.NONE) {
            StepCounters.addTurns(method, loops);
        }
        if (depth == Depth.FULL) {
            StepCounters.addInputs(method, original);
        }
        schemata.ifPresent(Schemata::addGuards);
        if (form == Form.RECORDING && compiled != null && depth != Depth.NONE) {
            copy.ifPresent(found -> CoverageProbes.addSites(found, placements));
            CoverageProbes.addEntry(method, probes.of(compiled).probe());
        }
        if (depth != Depth.NONE) {
            if (compiled != null
                    && (original.size() >= SHORTEST_COUNTED || !placements.isEmpty())) {
                StepCounters.addEntry(method);
            }
            StateProbes.add(owner, method, depth == Depth.FULL ? original : List.of(), statics);
        }
        if (depth == Depth.FULL) {
            addCommandHooks.run();
        }
        reportEntry(owner, method, depth);
    }

    /** A class loader or an agent may have moved a method's code elsewhere. */
    private void noteLostCode(Map<String, MethodNode> compiledMethods, ClassNode loaded) {
        Map<String, MethodNode> lost = new HashMap<>(compiledMethods);
        loaded.methods.stream()
                .filter(method -> method.instructions.size() > 0)
                .forEach(method -> lost.remove(method.name + method.desc));
        lost.values().stream()
                .filter(method -> method.instructions.size() > 0)
                .forEach(rewritten::add);
    }

    private void reportEntry(ClassNode owner, MethodNode method, Depth depth) {
        int number = numbers.of(owner.name.replace('/', '.'), method.name + method.desc);
        if (number >= 0 && depth == Depth.NONE) {
            silent.add(number);
        } else if (number >= 0) {
            method.instructions.insert(
                    Calls.code(Calls.push(number), Calls.call(Calls.ENTERED, "method", "(I)V")));
        }
    }

    private List<ProbeTable.Placement> placements(
            MethodNode compiled, Form form, int mutant, Depth depth) {
        List<ProbeTable.Placement> all = probes.of(compiled).placements();
        if (form == Form.PLAIN || form == Form.SINGLE) {
            return all.stream().filter(placement -> placement.mutant() == mutant).toList();
        }
        if (depth != Depth.FULL) {
            (form == Form.RECORDING ? unprobed : unguarded).add(compiled);
            return List.of();
        }
        return all;
    }
}
