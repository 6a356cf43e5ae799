package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Infection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Numbers the probes: one for each method, each mutated instruction and each test of infection. */
public final class ProbeTable {
    private final Map<MethodNode, Method> methods = new IdentityHashMap<>();
    private final List<Method> byProbe = new ArrayList<>();
    private final List<List<Placement>> byMutant = new ArrayList<>();
    private final BitSet infections = new BitSet();

    /** A method of the code under test, with its entry probe and what mutants change in it. */
    public record Method(
            CompiledClass owner, MethodNode node, int probe, List<Placement> placements) {}

    /**
     * One copy of a mutant.
     *
     * @param mutant the mutant's number, which is what the switch is set to
     * @param infectionProbe the same as {@code siteProbe} if reaching the site is all it takes
     */
    public record Placement(
            int mutant, Mutant.Copy copy, int entryProbe, int siteProbe, int infectionProbe) {}

    ProbeTable(List<CompiledClass> classes, List<Mutant> mutants) {
        for (CompiledClass owner : classes) {
            owner.node().methods.forEach(node -> enter(owner, node));
        }
        Map<AbstractInsnNode, Integer> sites = new IdentityHashMap<>();
        for (Mutant mutant : mutants) {
            if (mutant.annotation() != null) {
                byMutant.add(atEveryEntry(mutant.copies().get(0)));
                continue;
            }
            List<Placement> placements = new ArrayList<>();
            for (Mutant.Copy copy : mutant.copies()) {
                Method method = enter(copy.site().owner(), copy.site().method());
                int site = sites.computeIfAbsent(copy.site().instruction(), unused -> next(method));
                int infection = copy.infection() instanceof Infection.Always ? site : next(method);
                infections.set(infection, infection != site);
                Placement placement =
                        new Placement(byMutant.size(), copy, method.probe(), site, infection);
                placements.add(placement);
                method.placements().add(placement);
            }
            byMutant.add(placements);
        }
    }

    public int size() {
        return byProbe.size();
    }

    /** The method that holds a probe. */
    public Method methodOf(int probe) {
        return byProbe.get(probe);
    }

    /** Whether it counts how often code ran. A test of infection only says yes or no. */
    public boolean counts(int probe) {
        return !infections.get(probe);
    }

    public Method of(MethodNode node) {
        return Objects.requireNonNull(methods.get(node));
    }

    public List<Placement> placements(int mutant) {
        return byMutant.get(mutant);
    }

    /** No test reaches an annotation, so the tests that use its class count instead. */
    private List<Placement> atEveryEntry(Mutant.Copy copy) {
        return copy.site().owner().node().methods.stream()
                .map(node -> of(node).probe())
                .map(entry -> new Placement(byMutant.size(), copy, entry, entry, entry))
                .toList();
    }

    /** Outside the module's own classes, only a method with a copy of a mutant has probes. */
    boolean has(MethodNode node) {
        return methods.containsKey(node);
    }

    private Method enter(CompiledClass owner, MethodNode node) {
        return methods.computeIfAbsent(
                node,
                unused -> {
                    Method method = new Method(owner, node, byProbe.size(), new ArrayList<>());
                    byProbe.add(method);
                    return method;
                });
    }

    private int next(Method method) {
        byProbe.add(method);
        return byProbe.size() - 1;
    }
}
