package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ClassServer;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The project's classes as labs load them. All the labs of a module share one. */
public final class LabClasses {
    /** What the main code may do. Any thread may ask. */
    public interface Facts {
        /** Whether an accessor may be called to read state back. */
        boolean mayRead(CompiledClass owner, MethodNode accessor);

        /** Whether a script must be stopped before this instruction of the main code. */
        boolean stopsScripts(AbstractInsnNode instruction);

        /** Whether a class initialiser may run the mutant. */
        boolean runsInInitialiser(Mutant mutant);
    }

    private final Facts facts;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Instrumenter instrumenter;
    private final HeldValueHooks heldValues;
    private final RecordingHooks recording;
    private final List<String> accessors;

    /** By the identity of what the instrumenter gave, which it keeps. */
    private final Map<byte[], byte[]> recorded = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<byte[], byte[]> switched = Collections.synchronizedMap(new WeakHashMap<>());

    public LabClasses(
            ModuleLayout layout,
            List<TestSetup> setups,
            List<CompiledClass> main,
            List<Mutant> mutants,
            Facts facts) {
        this.facts = facts;
        for (int i = 0; i < mutants.size(); i++) {
            numbers.put(mutants.get(i).fingerprint(), i);
        }
        Map<String, byte[]> others =
                ProjectClasses.of(Lab.chosenOf(setups).stream().toList(), layout.classes());
        instrumenter = new Instrumenter(main, mutants, others);
        heldValues = new HeldValueHooks(others);
        recording = new RecordingHooks(main, mutants);
        accessors = StateReaders.in(main, facts::mayRead);
    }

    void serveThrough(ClassServer server) {
        server.use(instrumenter);
        server.afterProbes(bytes -> recorded.computeIfAbsent(bytes, recording::addTo));
        server.afterSwitches(bytes -> switched.computeIfAbsent(bytes, this::hooked));
    }

    Instrumenter instrumenter() {
        return instrumenter;
    }

    HeldValueHooks heldValues() {
        return heldValues;
    }

    List<String> accessors() {
        return accessors;
    }

    /** The mutants' places in the table, by fingerprint. */
    Map<String, Integer> numbers() {
        return numbers;
    }

    int numberOf(Mutant mutant) {
        return Objects.requireNonNull(
                numbers.get(mutant.fingerprint()), "the mutant was not loaded");
    }

    boolean runsInInitialiser(Mutant mutant) {
        return facts.runsInInitialiser(mutant);
    }

    private byte[] hooked(byte[] bytes) {
        return instrumenter.isMain(new ClassReader(bytes).getClassName().replace('/', '.'))
                ? GuardHooks.addTo(bytes, facts::stopsScripts)
                : heldValues.addTo(bytes);
    }
}
