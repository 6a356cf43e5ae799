package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The flows of methods under one level of trust, and what one method's flow tells another's. */
final class Flows {
    /** In instructions, labels and line numbers. */
    private static final int LARGEST_FOLLOWED = 64;

    private final Trust trust;
    private final Overrides overrides;
    private final @Nullable Flows untrusting;
    private final Map<MethodNode, Optional<Blocks>> blocks;
    private final Map<MethodNode, Optional<MethodFlow>> forAnyCaller = new IdentityHashMap<>();
    private final Map<MethodNode, Optional<MethodFlow>> forItsCallers = new IdentityHashMap<>();
    private final Map<MethodNode, Boolean> worthFollowing = new IdentityHashMap<>();
    private final Map<MethodNode, Range> ranges = new IdentityHashMap<>();
    private final Map<FieldNode, FinalField> finalFields = new IdentityHashMap<>();

    /** Under {@link Trust#METHOD}. */
    Flows(Overrides overrides) {
        this.trust = Trust.METHOD;
        this.overrides = overrides;
        this.untrusting = null;
        this.blocks = new IdentityHashMap<>();
    }

    /**
     * @param untrusting tells what methods return. It asks no other method in turn, so no answer
     *     depends on which question came first.
     */
    Flows(Trust trust, Flows untrusting) {
        this.trust = trust;
        this.overrides = untrusting.overrides;
        this.untrusting = untrusting;
        this.blocks = untrusting.blocks;
    }

    Trust trust() {
        return trust;
    }

    /** Null if the method cannot be analysed. */
    @Nullable MethodFlow of(CompiledClass owner, MethodNode method) {
        Optional<MethodFlow> flow = forItsCallers.get(method);
        if (flow == null) {
            Symbol[] passed = trust.covers(Trust.HELPERS) ? passedTo(owner, method) : null;
            flow =
                    Optional.ofNullable(
                            passed == null
                                    ? forAnyCaller(owner, method)
                                    : analyse(owner, method, passed));
            forItsCallers.put(method, flow);
        }
        return flow.orElse(null);
    }

    @Nullable Blocks blocksOf(MethodNode method) {
        Optional<Blocks> found = blocks.get(method);
        if (found == null) {
            found = Optional.ofNullable(Blocks.of(method));
            blocks.put(method, found);
        }
        return found.orElse(null);
    }

    /** The callee's code, if the call is sure to run it, and it is small and has no loop. */
    @Nullable Blocks toFollow(CalledMethod callee, MethodInsnNode call) {
        MethodNode method = callee.method();
        Boolean worth = worthFollowing.get(method);
        if (worth == null) {
            worth = isWorthFollowing(callee);
            worthFollowing.put(method, worth);
        }
        boolean sure =
                worth
                        && (callee.isPrivate()
                                || Methods.isStatic(method)
                                || (trust.covers(Trust.CUSTOM) && !overrides.exist(call)));
        return sure ? blocksOf(method) : null;
    }

    /** Whether the call runs the callee, short of a subclass from outside the module. */
    boolean runs(CalledMethod callee, MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKESPECIAL
                || Methods.isStatic(callee.method())
                || callee.isPrivate()
                || !overrides.exist(call);
    }

    /** What the callee may return. */
    Range resultOf(CalledMethod callee) {
        MethodNode method = callee.method();
        Type type = Type.getReturnType(method.desc);
        if (untrusting == null
                || !callee.isPrivate()
                || method.visibleAnnotations != null
                || type.getSort() <= Type.BOOLEAN) {
            return Range.of(type);
        }
        Range range = ranges.get(method);
        if (range == null) {
            MethodFlow flow = untrusting.forAnyCaller(callee.owner(), method);
            for (PathState exit : flow == null ? List.<PathState>of() : flow.exits) {
                range = widened(range, exit, exit.peek(0));
            }
            range = range == null ? Range.of(type) : range;
            ranges.put(method, range);
        }
        return range;
    }

    /** A constructor's flow takes nothing for granted of final fields, so it never asks back. */
    FinalField finalField(CompiledClass owner, FieldNode field) {
        FinalField known = finalFields.get(field);
        if (known == null) {
            known =
                    trust.covers(Trust.CUSTOM) && FinalField.isOfInterest(field)
                            ? FinalField.of(this, owner, field)
                            : FinalField.unknown(field);
            finalFields.put(field, known);
        }
        return known;
    }

    /**
     * None unless all are known. Frameworks use private constructors, so theirs only are by custom.
     */
    private List<Site> callsTo(CompiledClass owner, MethodNode method) {
        return trust.covers(Trust.CUSTOM)
                        && method.name.equals("<init>")
                        && (method.access & Opcodes.ACC_PRIVATE) != 0
                ? owner.packageUses().callsTo(owner, method)
                : owner.privateCalls(method);
    }

    /** Null unless every caller is known, and together they pass less than the types allow. */
    private Symbol @Nullable [] passedTo(CompiledClass owner, MethodNode method) {
        List<Site> calls = method.desc.startsWith("()") ? List.of() : callsTo(owner, method);
        if (calls.isEmpty()) {
            return null;
        }
        Symbol[] parameters = parameters(owner, method);
        Range[] passed = new Range[parameters.length];
        for (Site call : calls) {
            MethodFlow flow = forAnyCaller(call.owner(), call.method());
            PathState state = flow == null ? null : flow.before(call.instruction());
            if (state == null) {
                return null;
            }
            for (int i = 0; i < passed.length; i++) {
                passed[i] = widened(passed[i], state, state.peek(passed.length - 1 - i));
            }
        }
        boolean narrower = false;
        for (int i = Methods.isStatic(method) ? 0 : 1; i < passed.length; i++) {
            if (!passed[i].contains(parameters[i].bounds)) {
                parameters[i] = Symbol.unknown(parameters[i].sort, passed[i]);
                narrower = true;
            }
        }
        return narrower ? parameters : null;
    }

    @Nullable MethodFlow forAnyCaller(CompiledClass owner, MethodNode method) {
        Optional<MethodFlow> flow = forAnyCaller.get(method);
        if (flow == null) {
            flow = Optional.ofNullable(analyse(owner, method, parameters(owner, method)));
            forAnyCaller.put(method, flow);
        }
        return flow.orElse(null);
    }

    private @Nullable MethodFlow analyse(
            CompiledClass owner, MethodNode method, Symbol[] parameters) {
        Blocks code = blocksOf(method);
        return code == null
                ? null
                : MethodFlow.of(
                        Invocation.of(this, owner, method, Set.of()),
                        code,
                        PathState.entering(method, parameters, Facts.NONE, new Memory()));
    }

    private static Symbol[] parameters(CompiledClass owner, MethodNode method) {
        List<Symbol> all = new ArrayList<>();
        if (!Methods.isStatic(method)) {
            all.add(Symbol.make(Op.UNKNOWN, Sort.REFERENCE, owner.node().name, Range.NOT_NULL));
        }
        for (Type type : Type.getArgumentTypes(method.desc)) {
            all.add(Symbol.unknown(type));
        }
        return all.toArray(new Symbol[0]);
    }

    private static Range widened(@Nullable Range range, PathState state, Symbol value) {
        Range own = state.facts().range(value);
        return range == null ? own : range.or(own);
    }

    /**
     * Tests mock static methods and verify calls to empty ones. So of those that are not private,
     * only checks of their arguments are followed, and accessors.
     */
    private boolean isWorthFollowing(CalledMethod callee) {
        MethodNode method = callee.method();
        if (method.instructions.size() > LARGEST_FOLLOWED
                || method.name.startsWith("<")
                || (method.access & Opcodes.ACC_SYNCHRONIZED) != 0
                || !method.tryCatchBlocks.isEmpty()
                || method.visibleAnnotations != null) {
            return false;
        }
        int fields = 0;
        int calls = 0;
        int branches = 0;
        boolean throwing = false;
        boolean delegates = false;
        for (AbstractInsnNode at = method.instructions.getFirst(); at != null; at = at.getNext()) {
            fields += at instanceof FieldInsnNode ? 1 : 0;
            calls += at instanceof MethodInsnNode ? 1 : 0;
            branches += Branches.isBranch(at) ? 1 : 0;
            throwing |= at.getOpcode() == Opcodes.ATHROW;
            delegates |=
                    at instanceof MethodInsnNode call
                            && call.owner.startsWith("java/")
                            && JdkCalls.checksForNull(call);
        }
        boolean accesses = fields == 1 && calls == 0 && branches == 0;
        boolean answers = method.desc.endsWith(")Z") && branches + calls > 0 && !throwing;
        boolean checks = (throwing && branches > 0) || delegates || answers;
        boolean worth;
        if (callee.isPrivate() || method.name.startsWith("access$")) {
            worth =
                    calls == 0
                            || checks
                            || method.desc.endsWith(")I")
                            || method.desc.endsWith(")J");
        } else {

            worth = Methods.isStatic(method) ? checks && !method.desc.startsWith("()") : accesses;
        }
        Blocks code = worth ? blocksOf(method) : null;
        return code != null && !code.hasLoop();
    }
}
