package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.OracleGraph.Determinism;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The project's code that some calls may run, and the state that it shares with other calls. */
final class ReachableCode {
    private final Program program;
    private final KnownLibraries libraries;
    private final Set<ProjectMethod> methods = new HashSet<>();
    private final Map<ProjectMethod, List<Site>> calls = new HashMap<>();
    private final Set<String> shared = new HashSet<>();
    private final Deque<ProjectMethod> open = new ArrayDeque<>();
    private boolean opaque;

    ReachableCode(Slicer slicer, Collection<Site> from) {
        this.program = slicer.program();
        this.libraries = slicer.libraries();
        from.forEach(this::visit);
        while (!open.isEmpty()) {
            ProjectMethod code = open.pop();
            code.method().instructions.forEach(instruction -> visit(code.at(instruction)));
        }
    }

    boolean runs(ProjectMethod code) {
        return methods.contains(code);
    }

    Stream<CompiledClass> classes() {
        return methods.stream().map(ProjectMethod::owner);
    }

    /** The calls that may run a method, and the lambdas that are made of it. */
    List<Site> callsTo(ProjectMethod code) {
        return calls.getOrDefault(code, List.of());
    }

    /** Whether it uses code that might read any field, as reflection does. */
    boolean isOpaque() {
        return opaque;
    }

    /** Whether both use one static field, or the world outside the JVM. */
    boolean meets(ReachableCode other) {
        return shared.stream().anyMatch(other.shared::contains);
    }

    private void visit(Site site) {
        AbstractInsnNode instruction = site.instruction();
        MethodInsnNode call = Program.callOf(instruction);
        if (call != null) {
            List<ProjectMethod> targets = program.targets(call);
            targets.forEach(this::add);
            targets.forEach(
                    target -> calls.computeIfAbsent(target, key -> new ArrayList<>()).add(site));
            if (call.name.equals("<init>")) {
                program.callbacks(call.owner).forEach(this::add);
            }
            if (targets.isEmpty()) {
                outside(libraries.tagOf(program.asDeclared(call).owner, call.name, call.desc));
                opaque |=
                        call.name.contains("Field")
                                || call.name.contains("Recursive")
                                || call.name.matches("extracting|writeObject|hasProperty");
            }
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            opaque |= dynamic.bsm.getOwner().endsWith("/ObjectMethods");
        } else if (instruction instanceof FieldInsnNode field
                && field.getOpcode() <= Opcodes.PUTSTATIC) {
            if (!program.has(field.owner)) {
                outside(libraries.tagOf(field.owner, field.name, field.desc));
            } else if (!field.name.equals("$assertionsDisabled")) {
                shared.add(program.keyOf(field));
            }
        }
    }

    private void outside(Determinism tag) {
        opaque |= tag == Determinism.UNKNOWN;
        if (tag == Determinism.IO || tag == Determinism.UNKNOWN) {
            shared.add("");
        }
    }

    private void add(ProjectMethod code) {
        if (methods.add(code)) {
            open.add(code);
        }
    }
}
