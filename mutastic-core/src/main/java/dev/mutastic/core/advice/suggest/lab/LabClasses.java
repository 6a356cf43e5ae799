package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ClassServer;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.MethodEdits;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The project's classes as labs load them. All the labs of a module share one. */
public final class LabClasses {
    /** What the main code may do. Any thread may ask. */
    public interface Facts {
        /** Whether an accessor may be called to read state back. */
        boolean mayRead(CompiledClass owner, MethodNode accessor);

        /** Whether a script must be stopped before this instruction of the main code. */
        boolean stopsScripts(AbstractInsnNode instruction);

        /** The library that the instruction enters, unless that is known to lead outside. */
        Optional<String> libraryOf(AbstractInsnNode instruction);

        /**
         * The mutant's method and its nearest callers, whose branches lead to it and on from it,
         * each as {@code com/example/Cart.add(I)V}.
         */
        List<String> methodsAround(Mutant mutant);

        /** Whether a class initialiser may run the mutant. */
        boolean runsInInitialiser(Mutant mutant);
    }

    private final Facts facts;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Instrumenter instrumenter;
    private final HeldValueHooks heldValues;
    private final RecordingHooks recording;
    private final GuardHooks guards;
    private final Set<String> branching;

    /** The static fields, as a plan names them. */
    private final List<String> watched;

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
        Set<String> tests =
                others.keySet().stream()
                        .filter(name -> !instrumenter.isMain(name))
                        .map(name -> name.replace('.', '/'))
                        .collect(Collectors.toSet());
        recording = new RecordingHooks(main, tests, mutants);
        guards = new GuardHooks(facts, tests);
        Map<String, ClassNode> nodes = new HashMap<>();
        main.forEach(owner -> nodes.put(owner.name(), owner.node()));
        watched =
                instrumenter.plan(Form.RECORDING).staticFields.stream()
                        // The worker finds no field by such a name, and so does not watch it.
                        .map(
                                field ->
                                        isOfLibrary(field, nodes, others)
                                                ? field + " unwatched"
                                                : field)
                        .toList();
        branching =
                mutants.stream()
                        .flatMap(mutant -> facts.methodsAround(mutant).stream())
                        .collect(Collectors.toSet());
        accessors = StateReaders.in(main, facts::mayRead);
    }

    void serveThrough(ClassServer server) {
        server.use(instrumenter);
        server.afterProbes(bytes -> recorded.computeIfAbsent(bytes, this::recorded));
        server.afterSwitches(bytes -> switched.computeIfAbsent(bytes, this::hooked));
    }

    Instrumenter instrumenter() {
        return instrumenter;
    }

    Plan plan() {
        Plan plan = instrumenter.plan(Form.RECORDING);
        plan.lab = true;
        // What only counts, as an allocator does, is no state until something reads it.
        plan.readsAdders = false;
        plan.staticFields = watched;
        return plan;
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

    List<String> methodsAround(Mutant mutant) {
        return facts.methodsAround(mutant);
    }

    /**
     * Whether it is a constant that holds a library's object, such as a logger, whose state is the
     * library's.
     */
    private boolean isOfLibrary(
            String field, Map<String, ClassNode> nodes, Map<String, byte[]> tests) {
        String owner = field.substring(0, field.lastIndexOf('.'));
        ClassNode node =
                nodes.computeIfAbsent(
                        owner,
                        name ->
                                tests.containsKey(name)
                                        ? CompiledClass.parse(tests.get(name))
                                        : new ClassNode());
        return node.fields.stream()
                .anyMatch(
                        each ->
                                field.equals(owner + "." + each.name)
                                        && Modifier.isFinal(each.access)
                                        && each.desc.startsWith("L")
                                        && recording.isOfLibrary(
                                                Type.getType(each.desc).getInternalName()));
    }

    private byte[] recorded(byte[] bytes) {
        return MethodEdits.apply(
                bytes,
                (owner, method) -> {
                    recording.addTo(owner, method);
                    guard(owner, method);
                });
    }

    private byte[] hooked(byte[] bytes) {
        boolean main = isMain(new ClassReader(bytes).getClassName());
        return MethodEdits.apply(
                main ? bytes : heldValues.addTo(bytes),
                (owner, method) -> {
                    guard(owner, method);
                    if (main && branching.contains(BranchHooks.nameOf(owner, method))) {
                        BranchHooks.addTo(owner, method);
                    }
                    DateHooks.addTo(method);
                });
    }

    private void guard(ClassNode owner, MethodNode method) {
        if (isMain(owner.name)) {
            guards.addToMain(method);
        } else {
            guards.addToTest(method);
        }
    }

    private boolean isMain(String internalName) {
        return instrumenter.isMain(internalName.replace('/', '.'));
    }
}
