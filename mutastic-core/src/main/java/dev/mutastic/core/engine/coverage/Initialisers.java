package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.protocol.RecordedSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows what a class initialiser computes to the tests that could notice it: through the static
 * fields and the methods of the classes that were initialised with it, and of those that were
 * initialised from them in turn.
 */
final class Initialisers {
    /** Calls that leave nothing behind outside the objects that they are given. */
    private static final Pattern CONTAINED =
            Pattern.compile(
                    "java/util/(Arrays|Collections|Objects)\\..*|java/lang/System\\.arraycopy|kotlin/.*"
                            + "|(org/slf4j|org/apache/commons/logging|org/apache/logging|org/apache/log4j)/.*");

    private record Use(TestTree.Node node, RecordedSpan span, Set<String> classes) {}

    private final Instrumenter instrumenter;
    private final List<Use> uses = new ArrayList<>();
    private final List<Use> initialising = new ArrayList<>();
    private final Map<Set<String>, Optional<List<TestUnit>>> known = new ConcurrentHashMap<>();

    Initialisers(TestTree tree, Instrumenter instrumenter) {
        this.instrumenter = instrumenter;
        Map<CompiledClass, String> names = new HashMap<>();
        for (TestTree.Node node : tree.nodes()) {
            for (RecordedSpan span : node.spans) {
                Set<String> classes = new HashSet<>();
                Pairs.Visitor note =
                        (probe, count) ->
                                classes.add(
                                        names.computeIfAbsent(
                                                instrumenter.probes().methodOf(probe).owner(),
                                                CompiledClass::name));
                Pairs.forEach(span.hits, note);
                Pairs.forEach(span.initialiserHits, note);
                IntStream.concat(Arrays.stream(span.readFields), Arrays.stream(span.writtenFields))
                        .forEach(field -> classes.add(instrumenter.ownerOfField(field)));
                Use use = new Use(node, span, classes);
                if (!span.initialised.isEmpty()) {
                    initialising.add(use);
                }
                if (!classes.isEmpty()) {
                    uses.add(use);
                }
            }
        }
    }

    /** The units that may notice a difference at these probes; empty if any may. */
    Optional<List<TestUnit>> affectedBy(Set<Integer> probes) {
        Set<String> seeds = new HashSet<>();
        for (Use use : initialising) {
            if (!Arrays.equals(
                    Pairs.without(use.span().initialiserHits, probes),
                    use.span().initialiserHits)) {
                if (escapes(use.span())) {
                    return Optional.empty();
                }
                seeds.addAll(holders(use.span()));
            }
        }
        return seeds.isEmpty() ? Optional.empty() : known.computeIfAbsent(seeds, this::users);
    }

    private Optional<List<TestUnit>> users(Set<String> seeds) {
        Set<String> tainted = new HashSet<>(seeds);
        for (int before = -1; before != tainted.size(); ) {
            before = tainted.size();
            for (Use use : initialising) {
                if (!Collections.disjoint(tainted, use.classes())
                        && tainted.addAll(holders(use.span()))
                        && escapes(use.span())) {
                    return Optional.empty();
                }
            }
        }
        List<TestUnit> units = new ArrayList<>();
        for (Use use : uses) {
            // A framework reads a test class's own fields by reflection.
            String className = use.node().found.name.split("#", -1)[0];
            if (tainted.contains(className) || !Collections.disjoint(tainted, use.classes())) {
                units.addAll(use.node().units);
            }
        }
        for (Use use : initialising) {
            if (use.span().initialised.stream()
                    .anyMatch(name -> tainted.contains(name) && !instrumenter.isMain(name))) {
                TestTree.Node top = use.node();
                while (top.parent != null && top.parent.parent != null) {
                    top = top.parent;
                }
                units.addAll(top.units);
            }
        }
        return Optional.of(units.stream().distinct().toList());
    }

    private Set<String> holders(RecordedSpan span) {
        Set<String> holders = new HashSet<>(span.initialised);
        Arrays.stream(span.changedFields)
                .forEach(field -> holders.add(instrumenter.ownerOfField(field)));
        return holders;
    }

    /**
     * Whether the initialisers may have handed something to a library, or to the JDK's own state.
     */
    private boolean escapes(RecordedSpan span) {
        Set<MethodNode> methods = new HashSet<>();
        Pairs.forEach(
                span.initialiserHits,
                (probe, count) -> methods.add(instrumenter.probes().methodOf(probe).node()));
        return span.changedEnvironment.size() > 0
                || !span.writtenFiles.isEmpty()
                || methods.stream().anyMatch(this::escapes);
    }

    private boolean escapes(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && !instrumenter.isMain(call.owner.replace('/', '.'))
                    && !CONTAINED.matcher(call.owner + "." + call.name).matches()) {
                boolean ofJdk = call.owner.startsWith("java/") || call.owner.startsWith("[");
                if (!ofJdk
                        || (call.getOpcode() == Opcodes.INVOKESTATIC && call.desc.endsWith(")V"))) {
                    return true;
                }
            }
        }
        return false;
    }
}
