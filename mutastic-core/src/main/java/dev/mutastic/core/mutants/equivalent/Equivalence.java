package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tries to prove, mutant by mutant, that a change makes no difference. */
public final class Equivalence {
    /**
     * @param state before the site; null if it cannot be reached
     */
    record Proof(
            Site site, MethodFlow flow, @Nullable PathState state, Lockstep.Findings findings) {}

    private final Overrides overrides;
    private final Predicate<String> namedByTests;
    private final boolean skipsArid;
    private final Map<Trust, Flows> flows = new EnumMap<>(Trust.class);
    private @Nullable CompiledClass current;

    /**
     * @param classes all of the module's
     * @param namedByTests whether a test has this text in a string, and so may use a private method
     *     of that name by reflection
     * @param skipsArid whether a mutant is skipped that makes no difference only by custom
     */
    public Equivalence(
            List<CompiledClass> classes, Predicate<String> namedByTests, boolean skipsArid) {
        this.overrides = new Overrides(classes);
        this.namedByTests = namedByTests;
        this.skipsArid = skipsArid;
    }

    /**
     * @param patches all that the mutant consists of, in every copy of its code
     */
    public Optional<Skip> check(Change change, List<Patch> patches) {
        Site site = patches.get(0).site();
        SourceChange edit = change.wording().change();
        boolean mayAgree = Prospects.exist(site, edit);
        boolean mayWord = skipsArid && patches.size() == 1 && SameFailure.isPossible(site, edit);
        if (!mayAgree && !mayWord) {
            return Optional.empty();
        }
        if (site.owner() != current) {
            current = site.owner();
            Flows untrusting = new Flows(overrides);
            flows.put(Trust.METHOD, untrusting);
            flows.put(Trust.HELPERS, new Flows(Trust.HELPERS, untrusting));
            flows.put(Trust.CUSTOM, new Flows(Trust.CUSTOM, untrusting));
        }
        try {
            Skip skip = mayAgree ? skip(site, change, patches) : null;
            return Optional.ofNullable(skip == null && mayWord ? ifOnlyWords(site, edit) : skip);
        } catch (IllegalStateException | IndexOutOfBoundsException unverifiable) {
            // Code that no JVM would load is reported by whatever tries to.
            return Optional.empty();
        }
    }

    /** Few mutants pass the most trusting proof, and only those need the others. */
    private @Nullable Skip skip(Site site, Change change, List<Patch> patches) {
        Proof byCustom = prove(Trust.CUSTOM, change, patches);
        if (byCustom == null) {
            return null;
        }
        Proof byMethod = prove(Trust.METHOD, change, patches);
        if (byMethod != null) {
            return new Skip(SkipKind.EQUIVALENT, ProofWording.of(byMethod, change, Trust.METHOD));
        }
        Proof byHelpers = prove(Trust.HELPERS, change, patches);
        if (byHelpers != null) {
            return isOpenToTests(site.owner())
                    ? null
                    : new Skip(
                            SkipKind.EQUIVALENT, ProofWording.of(byHelpers, change, Trust.HELPERS));
        }
        // Code that only custom rules out was written for when the custom is broken.
        return skipsArid && byCustom.state != null
                ? new Skip(SkipKind.ARID, ProofWording.of(byCustom, change, Trust.CUSTOM))
                : null;
    }

    private @Nullable Proof prove(Trust trust, Change change, List<Patch> patches) {
        Map<AbstractInsnNode, List<AbstractInsnNode>> code = new IdentityHashMap<>(patches.size());
        Set<MethodNode> changed = new HashSet<>(2);
        for (Patch patch : patches) {
            code.put(patch.site().instruction(), patch.code());
            changed.add(patch.site().method());
        }
        boolean boundary = change.wording().change() instanceof SourceChange.MoveBoundary;
        Proof shown = null;
        for (Patch patch : patches) {
            Site site = patch.site();
            MethodFlow flow = under(trust).of(site.owner(), site.method());
            if (flow == null) {
                return null;
            }
            PathState state = flow.before(site.instruction());
            Invocation invocation =
                    Invocation.of(under(trust), site.owner(), site.method(), changed);
            Lockstep.Findings findings =
                    state == null
                            ? new Lockstep.Findings()
                            : new Lockstep(invocation, flow.blocks, code)
                                    .from(site.instruction(), state, boundary);
            if (findings == null) {
                return null;
            } else if (shown == null || (shown.state == null && state != null)) {
                shown = new Proof(site, flow, state, findings);
            }
        }
        return shown;
    }

    private @Nullable Skip ifOnlyWords(Site site, SourceChange edit) {
        String proof = SameFailure.proof(under(Trust.CUSTOM), site, edit);
        return proof == null ? null : new Skip(SkipKind.ARID, proof);
    }

    private boolean isOpenToTests(CompiledClass type) {
        for (MethodNode method : type.node().methods) {
            if ((method.access & Opcodes.ACC_PRIVATE) != 0
                    && !method.name.equals("<init>")
                    && namedByTests.test(method.name)) {
                return true;
            }
        }
        return false;
    }

    private Flows under(Trust trust) {
        return Objects.requireNonNull(flows.get(trust));
    }
}
