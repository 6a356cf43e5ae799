package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Follows a value forwards, to tell whether it ends only in results that nothing takes. */
final class UnusedResults {
    private static final Pattern CHANGES_NOTHING =
            Pattern.compile(
                    "java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Math)\\.(?!getChars).*"
                            + "|java/math/Big.*|java/.*(Exception|Error)\\.<init>"
                            + "|java/util/\\w*(List|Set|Map|Collection)\\.(size|isEmpty|contains\\w*)");

    private final Program program;
    private final Map<ProjectMethod, Boolean> effectless = new HashMap<>();

    UnusedResults(Program program) {
        this.program = program;
    }

    /**
     * @param wholeMethod whether more of the method changes than the value at the site
     * @param test all that the test may run
     */
    boolean areDropped(Site site, boolean wholeMethod, ReachableCode test) {
        int opcode = site.opcode();
        Set<ProjectMethod> followed = new HashSet<>();
        if (hasNoEffect(ProjectMethod.of(site))) {
            return callersDrop(ProjectMethod.of(site), test, followed);
        }
        return !wholeMethod
                && (Instructions.returnsValue(opcode)
                        || (opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR))
                && isDropped(site, test, followed);
    }

    private boolean isDropped(Site value, ReachableCode test, Set<ProjectMethod> followed) {
        ProjectMethod code = ProjectMethod.of(value);
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(value.instruction()));
        boolean returned = false;
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (Instructions.returnsValue(at.getOpcode())) {
                returned = true;
            } else if (at != value.instruction() && !onlyComputes(at)) {
                return hasNoEffect(code) && callersDrop(code, test, followed);
            } else if (seen.add(at)) {
                open.addAll(value.flow().users(at));
            }
        }
        // Whoever is given a lambda may look at how it ends.
        return !Methods.isLambda(code.method()) && (!returned || callersDrop(code, test, followed));
    }

    private boolean callersDrop(
            ProjectMethod code, ReachableCode test, Set<ProjectMethod> followed) {
        if (!followed.add(code)) {
            return true;
        }
        List<Site> calls = test.callsTo(code);
        return !calls.isEmpty()
                && !program.callbacks(code.owner().node().name).contains(code)
                && calls.stream()
                        .allMatch(
                                call ->
                                        call.instruction() instanceof MethodInsnNode
                                                && call.method().tryCatchBlocks.isEmpty()
                                                && isDropped(call, test, followed));
    }

    private static boolean onlyComputes(AbstractInsnNode at) {
        if (at instanceof MethodInsnNode call) {
            return !call.name.equals("<init>") && changesNothing(call);
        } else if (at instanceof InvokeDynamicInsnNode dynamic) {
            return dynamic.bsm.getOwner().endsWith("/StringConcatFactory");
        }
        return at.getOpcode() == Opcodes.CHECKCAST
                || (at.getOpcode() <= Opcodes.DCMPG && !Slicer.isWrite(at));
    }

    /** Whether all that a method can do is to return or to throw. */
    private boolean hasNoEffect(ProjectMethod code) {
        Boolean known = effectless.putIfAbsent(code, false);
        if (known != null) {
            return known;
        }
        boolean none = Stream.of(code.method().instructions.toArray()).allMatch(this::hasNoEffect);
        effectless.put(code, none);
        return none;
    }

    private boolean hasNoEffect(AbstractInsnNode at) {
        if (at instanceof MethodInsnNode call) {
            List<ProjectMethod> targets = program.targets(call);
            // A mock or a lambda may stand behind an interface.
            return targets.isEmpty()
                    ? changesNothing(call)
                    : !call.itf && targets.stream().allMatch(this::hasNoEffect);
        }
        return at instanceof InvokeDynamicInsnNode ? onlyComputes(at) : !Slicer.isWrite(at);
    }

    private static boolean changesNothing(MethodInsnNode call) {
        return CHANGES_NOTHING.matcher(call.owner + "." + call.name).matches();
    }
}
