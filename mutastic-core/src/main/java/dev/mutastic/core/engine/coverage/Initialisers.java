package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.protocol.Initialisation;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows what a class initialiser builds to the tests that could notice it: those that use its
 * static fields, or the fields of classes that were initialised from them in turn.
 */
final class Initialisers {
    /** Calls that leave nothing behind outside the objects that they are given. */
    private static final Pattern CONTAINED =
            Pattern.compile(
                    "java/util/(Arrays|Collections|Objects)\\..*|java/lang/System\\.arraycopy|kotlin/.*"
                            + "|(org/slf4j|org/apache/commons/logging|org/apache/logging|org/apache/log4j)/.*");

    /** Where else an initialiser's work may have gone. */
    private enum Escape {
        NOWHERE,
        LIBRARY,
        ANYWHERE
    }

    /** A span that used these static fields, and ran code of these enums. */
    private record Use(TestTree.Node node, BitSet fields, Set<String> classes) {}

    /**
     * @param reads the fields that it may have read, and {@code ran} the classes whose code it ran
     * @param changed the fields of earlier classes that it may have changed
     */
    private record Run(
            TestTree.Node node,
            Initialisation done,
            Set<Integer> probes,
            BitSet reads,
            Set<String> ran,
            BitSet changed,
            Escape escape) {}

    private final Instrumenter instrumenter;
    private final TestUnits tests;
    private final List<Use> uses = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final Set<Integer> unfinished = new HashSet<>();
    private final Map<BitSet, Optional<List<TestUnit>>> known = new ConcurrentHashMap<>();

    Initialisers(TestTree tree, TestUnits tests, Instrumenter instrumenter) {
        this.instrumenter = instrumenter;
        this.tests = tests;
        for (TestTree.Node node :
                tree.nodes().stream()
                        .sorted(Comparator.comparingInt(each -> each.order))
                        .toList()) {
            for (RecordedSpan span : node.spans) {
                BitSet fields =
                        bits(
                                IntStream.concat(
                                        Arrays.stream(span.readFields),
                                        Arrays.stream(span.writtenFields)));
                Set<String> enums = new HashSet<>();
                Pairs.forEach(
                        span.hits,
                        (probe, count) -> {
                            CompiledClass owner = instrumenter.probes().methodOf(probe).owner();
                            if ((owner.node().access & Opcodes.ACC_ENUM) != 0) {
                                enums.add(owner.name());
                            }
                        });
                uses.add(new Use(node, fields, enums));
                Set<Integer> probes = probesIn(span.initialiserHits);
                for (Initialisation done : span.initialised) {
                    Run run = runOf(node, span, done, fields);
                    runs.add(run);
                    probes.removeAll(run.probes());
                }
                unfinished.addAll(probes);
            }
        }
    }

    /** The classes whose initialisers ran these probes. */
    List<String> classesRunning(Set<Integer> probes) {
        return running(probes).stream().map(run -> run.done().classes.get(0)).distinct().toList();
    }

    /**
     * The units that may notice a difference at these probes; empty if any may.
     *
     * @param built what the initialisers built with that difference. Any other field may differ.
     */
    Optional<List<TestUnit>> affectedBy(Set<Integer> probes, Map<Integer, Long> built) {
        List<Run> seeds = running(probes);
        if (!instrumenter.seesEveryField()
                || !Collections.disjoint(probes, unfinished)
                || seeds.stream().anyMatch(run -> run.escape() == Escape.ANYWHERE)) {
            return Optional.empty();
        }
        BitSet differing = new BitSet();
        for (Run run : seeds) {
            differing.or(run.changed());
            run.done()
                    .built
                    .forEach(
                            (field, hash) -> {
                                if (hash == Initialisation.UNKNOWN
                                        || !hash.equals(built.get(field))) {
                                    differing.set(field);
                                }
                            });
        }
        boolean escaped = seeds.stream().anyMatch(run -> run.escape() == Escape.LIBRARY);
        return known.computeIfAbsent(differing, this::users)
                .map(
                        users ->
                                tests.inOrder(
                                        Stream.concat(
                                                users.stream(),
                                                escaped
                                                        ? tests.libraries().callers().stream()
                                                        : Stream.empty())));
    }

    /** Whether an initialiser that calls a library runs these probes, or uses another's work. */
    boolean mayReachLibrary(Set<Integer> probes) {
        return runs.stream()
                .filter(run -> run.escape() == Escape.LIBRARY)
                .anyMatch(
                        run ->
                                !Collections.disjoint(run.probes(), probes)
                                        || !run.reads().isEmpty()
                                        || !run.ran().isEmpty());
    }

    private List<Run> running(Set<Integer> probes) {
        return runs.stream().filter(run -> !Collections.disjoint(run.probes(), probes)).toList();
    }

    private Optional<List<TestUnit>> users(BitSet first) {
        BitSet differing = (BitSet) first.clone();
        List<TestUnit> units = new ArrayList<>();
        List<Run> left = new ArrayList<>(runs);
        Set<String> enums = Set.of();
        for (int before = -1; before != left.size(); ) {
            before = left.size();
            enums = ownersOf(differing).filter(instrumenter::isEnum).collect(Collectors.toSet());
            for (Iterator<Run> each = left.iterator(); each.hasNext(); ) {
                Run run = each.next();
                if (run.reads().intersects(differing) || usesAny(run.ran(), enums)) {
                    if (run.escape() == Escape.ANYWHERE) {
                        return Optional.empty();
                    }
                    units.addAll(
                            run.escape() == Escape.LIBRARY
                                    ? tests.libraries().callers()
                                    : List.of());
                    // It may now throw.
                    units.addAll(run.node().units);
                    differing.or(run.changed());
                    run.done().built.keySet().forEach(differing::set);
                    each.remove();
                }
            }
        }
        Set<String> owners = ownersOf(differing).collect(Collectors.toSet());
        for (Use use : uses) {
            // The JDK hands out an enum's constants, and a framework reads a test class's fields.
            if (use.fields().intersects(differing)
                    || usesAny(use.classes(), enums)
                    || owners.contains(use.node().found.name.split("#", -1)[0])) {
                units.addAll(use.node().units);
            }
        }
        for (Run run : runs) {
            if (run.done().classes.stream()
                    .anyMatch(name -> owners.contains(name) && !instrumenter.isMain(name))) {
                TestTree.Node top = run.node();
                while (top.parent != null && top.parent.parent != null) {
                    top = top.parent;
                }
                units.addAll(top.units);
            }
        }
        return Optional.of(tests.inOrder(units.stream()));
    }

    /** A constant with a body of its own is of a nested class. */
    private static boolean usesAny(Set<String> classes, Set<String> enums) {
        return !enums.isEmpty()
                && classes.stream()
                        .anyMatch(
                                name ->
                                        enums.contains(name)
                                                || enums.contains(
                                                        name.replaceFirst("\\$\\d+$", "")));
    }

    private Run runOf(
            TestTree.Node node, RecordedSpan span, Initialisation done, BitSet usedInSpan) {
        Set<Integer> probes = probesIn(done.hits);
        // A test's code has no probes, so it may have done whatever its span did.
        boolean inTests = !done.classes.stream().allMatch(instrumenter::isMain);
        BitSet reads = inTests ? (BitSet) usedInSpan.clone() : new BitSet();
        boolean callsLibrary = inTests && span.calledOutward;
        boolean setsJdk = !span.changedEnvironment.isEmpty() || !span.writtenFiles.isEmpty();
        for (AbstractInsnNode instruction : instructionsOf(probes)) {
            if (instruction instanceof FieldInsnNode field && instrumenter.fieldOf(field) >= 0) {
                reads.set(instrumenter.fieldOf(field));
            } else if (instruction instanceof MethodInsnNode call
                    && !instrumenter.isMain(call.owner.replace('/', '.'))
                    && !CONTAINED.matcher(call.owner + "." + call.name).matches()) {
                boolean ofJdk = call.owner.startsWith("java/") || call.owner.startsWith("[");
                callsLibrary |= !ofJdk;
                setsJdk |=
                        ofJdk
                                && call.getOpcode() == Opcodes.INVOKESTATIC
                                && call.desc.endsWith(")V");
            }
        }
        BitSet changed = bits(Arrays.stream(span.changedFields));
        changed.and(reads);
        done.built.keySet().forEach(reads::clear);
        boolean changedLibrary = node.parent == null || node.footprint.library.changed();
        Escape escape =
                setsJdk
                        ? Escape.ANYWHERE
                        : callsLibrary && changedLibrary ? Escape.LIBRARY : Escape.NOWHERE;
        Set<String> ran = classesOf(probes);
        ran.removeAll(done.classes);
        return new Run(node, done, probes, reads, ran, changed, escape);
    }

    private List<AbstractInsnNode> instructionsOf(Set<Integer> probes) {
        return methodsOf(probes)
                .flatMap(method -> Arrays.stream(method.node().instructions.toArray()))
                .toList();
    }

    private Set<String> classesOf(Set<Integer> probes) {
        return methodsOf(probes)
                .map(method -> method.owner().name())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Stream<ProbeTable.Method> methodsOf(Set<Integer> probes) {
        return probes.stream()
                .filter(probe -> instrumenter.probes().methodOf(probe).probe() == probe)
                .map(instrumenter.probes()::methodOf);
    }

    private Stream<String> ownersOf(BitSet fields) {
        return fields.stream().mapToObj(instrumenter::ownerOfField);
    }

    private static Set<Integer> probesIn(int[] hits) {
        Set<Integer> probes = new HashSet<>();
        Pairs.forEach(hits, (probe, count) -> probes.add(probe));
        return probes;
    }

    private static BitSet bits(IntStream numbers) {
        return numbers.collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
