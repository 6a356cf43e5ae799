package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.OracleGraph.Determinism;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Says what an assertion's values may vary with, following the project's methods and fields. */
final class DeterminismFinder {
    /** A result or a field: its own tag, and the project's results and fields that feed it. */
    private record Source(Determinism tag, Set<ProjectMethod> results, Set<String> fields) {}

    private final Slicer slicer;
    private final Program program;
    private final Map<ProjectMethod, Source> results = new HashMap<>();
    private final Map<String, Source> fields = new HashMap<>();
    private final Map<Source, Determinism> settled = new IdentityHashMap<>();

    DeterminismFinder(Slicer slicer) {
        this.slicer = slicer;
        this.program = slicer.program();
    }

    Determinism of(ValueOrigin origin) {
        Source source = sourceOf(origin.uses());
        Determinism tag = source.tag();
        for (Source feeder : feeders(source)) {
            tag = tag.or(settle(feeder));
        }
        return tag;
    }

    private Determinism settle(Source start) {
        Determinism tag = Determinism.PURE;
        Set<Source> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Source> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Source source = open.pop();
            Determinism known = settled.get(source);
            if (known != null) {
                tag = tag.or(known);
            } else if (seen.add(source)) {
                tag = tag.or(source.tag());
                open.addAll(feeders(source));
            }
        }
        if (tag == Determinism.PURE) {
            seen.forEach(source -> settled.put(source, Determinism.PURE));
        }
        settled.put(start, tag);
        return tag;
    }

    private List<Source> feeders(Source source) {
        List<Source> feeders = new ArrayList<>();
        for (ProjectMethod code : source.results()) {
            feeders.add(results.computeIfAbsent(code, key -> sourceOf(slicer.result(key).uses())));
        }
        for (String field : source.fields()) {
            feeders.add(fields.computeIfAbsent(field, this::contentOf));
        }
        return feeders;
    }

    /** What one test does to the object in a field of its class is nothing to the others. */
    private Source contentOf(String field) {
        Set<Site> uses = new HashSet<>();
        for (Site access : program.accesses(field)) {
            boolean inTest = program.isTest(ProjectMethod.of(access));
            if (Slicer.isWrite(access.instruction())) {
                if (!inTest || program.isTest(((FieldInsnNode) access.instruction()).owner)) {
                    uses.addAll(
                            slicer.operand(access, access.opcode() == Opcodes.PUTFIELD ? 1 : 0)
                                    .uses());
                }
            } else if (!inTest) {
                uses.addAll(slicer.of(access).uses());
            }
        }
        return sourceOf(uses);
    }

    /**
     * A calendar starts at the present, but one that is cleared or set to the millisecond keeps
     * none of it.
     */
    private static boolean isCalendarSetInFull(Site use, MethodInsnNode made) {
        if (!made.owner.equals("java/util/Calendar") || !made.name.equals("getInstance")) {
            return false;
        }
        for (AbstractInsnNode taker : ProjectMethod.of(use).takers(use.instruction())) {
            if (taker instanceof MethodInsnNode call
                    && (call.name.startsWith("setTime") && !call.name.equals("setTimeZone")
                            || (call.name.equals("clear") && call.desc.equals("()V"))
                            || (call.name.equals("set")
                                    && call.desc.equals("(II)V")
                                    && use.flow().operands(call).get(1).stream()
                                            .anyMatch(
                                                    field ->
                                                            Objects.equals(
                                                                    Instructions.constant(field),
                                                                    Calendar.MILLISECOND))))) {
                return true;
            }
        }
        return false;
    }

    private Source sourceOf(Set<Site> uses) {
        Determinism tag = Determinism.PURE;
        Set<ProjectMethod> called = new HashSet<>();
        Set<String> read = new HashSet<>();
        for (Site use : uses) {
            MethodInsnNode call = Program.callOf(use.instruction());
            if (call != null) {
                List<ProjectMethod> targets = program.targets(call);
                // Which of the tests' fakes stands behind an interface is not known here.
                targets.stream()
                        .filter(target -> program.isTest(call.owner) || !program.isTest(target))
                        .forEach(called::add);
                if (targets.isEmpty() && !isCalendarSetInFull(use, call)) {
                    tag =
                            tag.or(
                                    slicer.libraries()
                                            .tagOf(
                                                    program.asDeclared(call).owner,
                                                    call.name,
                                                    call.desc));
                }
            } else if (use.instruction() instanceof FieldInsnNode field) {
                if (program.has(field.owner)) {
                    read.add(program.keyOf(field));
                } else {
                    tag = tag.or(slicer.libraries().tagOf(field.owner, field.name, field.desc));
                }
            }
        }
        return new Source(tag, called, read);
    }
}
