package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives each class of the project the form that a worker asks for. Thread-safe. */
public final class Instrumenter {
    private record Key(String name, Form form) {}

    private record Made(byte[] from, byte[] to) {}

    private final Map<String, CompiledClass> main = new LinkedHashMap<>();

    /** The main classes, and the others into which Kotlin has inlined code that has a mutant. */
    private final Map<String, CompiledClass> mutable = new LinkedHashMap<>();

    private final Map<String, byte[]> others;
    private final List<Mutant> mutants;
    private final ProbeTable probes;
    private final MethodNumbers numbers;
    private final StaticFields statics;
    private final CommandHooks commands;
    private final ClassRewriter rewriter;
    private final Map<Key, Made> made = new ConcurrentHashMap<>();

    /** {@code others} are the project's remaining classes, such as its tests, by binary name. */
    public Instrumenter(
            List<CompiledClass> classes, List<Mutant> mutants, Map<String, byte[]> others) {
        this(classes, mutants, others, MethodNumbers.NONE);
    }

    /** In every form but the plain one, the methods that have a number report their entry. */
    public Instrumenter(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            Map<String, byte[]> others,
            MethodNumbers numbers) {
        this.numbers = numbers;
        List<ClassNode> project = new ArrayList<>();
        for (CompiledClass compiled : classes) {
            main.put(compiled.name(), compiled);
            project.add(compiled.node());
        }
        mutable.putAll(main);
        mutants.stream()
                .flatMap(mutant -> mutant.copies().stream())
                .map(copy -> copy.site().owner())
                .forEach(owner -> mutable.putIfAbsent(owner.name(), owner));
        this.others = new TreeMap<>(others);
        this.others.keySet().removeAll(main.keySet());
        for (byte[] bytes : this.others.values()) {
            project.add(read(bytes, ClassReader.SKIP_CODE));
        }
        this.mutants = List.copyOf(mutants);
        this.probes = new ProbeTable(classes, mutants);
        this.statics = new StaticFields(project);
        OutwardCode outwardCode =
                new OutwardCode(
                        project.stream().map(node -> node.name).collect(Collectors.toSet())
                                ::contains);
        this.commands =
                new CommandHooks(
                        project.subList(0, classes.size()),
                        () ->
                                this.others.values().stream()
                                        .map(bytes -> read(bytes, ClassReader.SKIP_FRAMES))
                                        .iterator(),
                        outwardCode);
        this.rewriter = new ClassRewriter(probes, numbers, statics, outwardCode, commands);
    }

    public ProbeTable probes() {
        return probes;
    }

    /** The classes that may hold a mutant. */
    public List<String> mutableClasses() {
        return List.copyOf(mutable.keySet());
    }

    public boolean isMain(String className) {
        return main.containsKey(className);
    }

    /** The class that declares a watched static field. */
    public String ownerOfField(int field) {
        return statics.owner(field);
    }

    /** The number of the static field that an instruction names, or -1 if it is not watched. */
    public int fieldOf(FieldInsnNode instruction) {
        return statics.id(instruction.owner, instruction.name);
    }

    /** Whether every use of a watched field is reported, apart from those in class initialisers. */
    public boolean seesEveryField() {
        return rewriter.seesEveryField();
    }

    public boolean isEnum(String className) {
        CompiledClass owner = main.get(className);
        return owner != null && (owner.node().access & Opcodes.ACC_ENUM) != 0;
    }

    /** The final static fields, as those of pools, caches and buffers are. */
    public int[] holderFields() {
        return statics.holders();
    }

    public String nameOfField(int field) {
        return statics.owner(field) + "." + statics.names().get(field);
    }

    /** The method that gives this command to a library. */
    public String nameOfCommand(int command) {
        return commands.names().get(command);
    }

    /** What a worker needs to know to load classes in this form. */
    public Plan plan(Form form) {
        Plan plan = new Plan();
        plan.form = form;
        plan.mainClasses = List.copyOf(main.keySet());
        plan.inliningClasses = mutable.keySet().stream().filter(name -> !isMain(name)).toList();
        plan.otherClasses = List.copyOf(others.keySet());
        plan.staticFields =
                IntStream.range(0, statics.names().size()).mapToObj(this::nameOfField).toList();
        plan.probes = form == Form.RECORDING ? probes.size() : 0;
        plan.methods = form == Form.PLAIN ? 0 : numbers.size();
        plan.commands = commands.names().size();
        plan.queries = commands.queries();
        plan.mainCommands = commands.ofMainCode();
        plan.notesInputs = numbers.size() > 0;
        return plan;
    }

    public MethodNumbers numbers() {
        return numbers;
    }

    /** The numbers of the methods that are too large to report their entry. */
    public Set<Integer> silentMethods() {
        return rewriter.silentMethods();
    }

    /** Whether every method that may use unwatched state says so when it runs. */
    public boolean seesEveryOutwardCall() {
        return rewriter.seesEveryOutwardCall();
    }

    /** Whether the coverage pass only knows that the method was entered. */
    public boolean isUnprobed(MethodNode method) {
        return rewriter.isUnprobed(method);
    }

    /**
     * Whether a class loader changed the method's code, so that no probe or switch can be put in
     * it.
     */
    public boolean isRewritten(MethodNode method) {
        return rewriter.isRewritten(method);
    }

    /** Gets the switched form ready of each class that a coverage pass has loaded. */
    public void prepareSwitches() {
        List.copyOf(made.entrySet()).stream()
                .filter(entry -> entry.getKey().form() == Form.RECORDING)
                .forEach(
                        entry ->
                                instrument(
                                        entry.getKey().name(),
                                        entry.getValue().from(),
                                        Form.SWITCHED,
                                        -1));
    }

    /** The classes that must take {@link Form#SINGLE} for this mutant; usually none. */
    public List<String> singleClasses(int mutant) {
        List<Site> sites =
                probes.placements(mutant).stream()
                        .map(placement -> placement.copy().site())
                        .toList();
        for (Site site : sites) {
            if (!made.containsKey(new Key(site.owner().name(), Form.SWITCHED))) {
                instrument(site.owner().name(), site.owner().bytes(), Form.SWITCHED, -1);
            }
        }
        return sites.stream().anyMatch(site -> rewriter.isUnguarded(site.method()))
                ? sites.stream().map(site -> site.owner().name()).distinct().toList()
                : List.of();
    }

    /**
     * {@code bytes} are the class as its loader has it; {@code mutant} is for the forms that hold
     * one.
     */
    public byte[] instrument(String name, byte[] bytes, Form form, int mutant) {
        CompiledClass compiled = mutable.get(name);
        AnnotationUse annotation = mutant < 0 ? null : mutants.get(mutant).annotation();
        if (form == Form.PLAIN && annotation != null) {
            boolean owns = mutants.get(mutant).site().owner().name().equals(name);
            return owns ? annotation.removeFrom(bytes) : bytes;
        }
        if (form == Form.PLAIN && !holds(name, mutant)) {
            return bytes;
        }
        if (form == Form.PLAIN || (form == Form.SINGLE && holds(name, mutant))) {
            return rewriter.rewrite(compiled, bytes, form, mutant);
        }
        // The rest take the same form with and without probes.
        Key key = new Key(name, compiled == null ? Form.SWITCHED : form);
        Made known = made.get(key);
        if (known == null || !Arrays.equals(known.from(), bytes)) {
            known = new Made(bytes, rewriter.rewrite(compiled, bytes, form, -1));
            made.put(key, known);
        }
        return known.to();
    }

    private boolean holds(String name, int mutant) {
        return mutant >= 0
                && probes.placements(mutant).stream()
                        .anyMatch(placed -> placed.copy().site().owner().name().equals(name));
    }

    private static ClassNode read(byte[] bytes, int skipped) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, skipped | ClassReader.SKIP_DEBUG);
        return node;
    }
}
