package dev.mutastic.core.mutants.ghost;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.operator.Wording;
import dev.mutastic.events.Ghost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes ghosts as if they were mutants, and remembers why. For one module, on one thread. */
public final class GhostOperator implements Operator {
    private static final int FEWEST_WRITES = 2;
    private static final int FEWEST_SIBLINGS = 3;

    private final Set<CompiledClass> searched = new HashSet<>();
    private final Map<Site, Finding> findings = new HashMap<>();

    /** A silent write, with the evidence that it should fire. */
    public record Finding(
            String field,
            String inserted,
            Ghost.Rule rule,
            int writes,
            List<Ghost.Peer> peers,
            Patch patch) {}

    @Override
    public String id() {
        return "mutastic/ghost";
    }

    @Override
    public String description() {
        return "Fires the property change that a field write leaves out.";
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (searched.add(site.owner())) {
            search(site.owner());
        }
        Finding finding = findings.get(site);
        if (finding == null) {
            return List.of();
        }
        return List.of(
                new Change(
                        "fire",
                        List.of(finding.patch()),
                        Infection.ALWAYS,
                        "PUTFIELD -> PUTFIELD, " + Firings.FIRE,
                        new Wording(
                                "`" + finding.inserted() + "` is inserted",
                                new SourceChange.InsertCall())));
    }

    /** For a site at which this has made a change. */
    public Finding findingAt(Site site) {
        return Objects.requireNonNull(findings.get(site));
    }

    private void search(CompiledClass type) {
        Firings firings = new Firings(type);
        List<Site> calls = firings.calls();
        if (calls.isEmpty()) {
            return;
        }
        List<Site> writes = writes(type);
        Map<Site, Ghost.Peer> firing = new HashMap<>();
        for (Site write : writes) {
            firings.propertyFor(write)
                    .map(name -> new Ghost.Peer(write.method().name, write.line(), name))
                    .ifPresent(peer -> firing.put(write, peer));
        }
        for (Site write : writes) {
            if (!firing.containsKey(write)) {
                judge(write, writes, firing, calls);
            }
        }
    }

    private void judge(
            Site write, List<Site> writes, Map<Site, Ghost.Peer> firing, List<Site> calls) {
        String field = field(write);
        List<Site> same = writes.stream().filter(each -> field(each).equals(field)).toList();
        List<Site> others = writes.stream().filter(each -> !same.contains(each)).toList();
        List<Ghost.Peer> own = peers(same, firing);
        boolean byField = own.size() >= FEWEST_WRITES;
        boolean bySiblings =
                firing.keySet().containsAll(others)
                        && others.stream().map(GhostOperator::field).distinct().count()
                                >= FEWEST_SIBLINGS;
        if (!byField && !bySiblings) {
            return;
        }
        String property =
                own.stream()
                        .map(Ghost.Peer::property)
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .orElse(field);
        List<Ghost.Peer> peers = byField ? own : peers(others, firing);
        GhostCall.after(write, property, calls)
                .map(
                        patch ->
                                new Finding(
                                        field,
                                        Firings.FIRE + "(\"" + property + "\")",
                                        byField ? Ghost.Rule.SAME_FIELD : Ghost.Rule.SIBLING_FIELDS,
                                        byField
                                                ? (int)
                                                        same.stream()
                                                                .map(GhostOperator::place)
                                                                .distinct()
                                                                .count()
                                                : peers.size() + 1,
                                        peers,
                                        patch))
                .ifPresent(finding -> findings.put(write, finding));
    }

    /** The copies of a write in a {@code finally} block count once. */
    private static List<Ghost.Peer> peers(List<Site> writes, Map<Site, Ghost.Peer> firing) {
        Set<String> seen = new HashSet<>();
        List<Ghost.Peer> peers = new ArrayList<>();
        for (Site write : writes) {
            Ghost.Peer peer = firing.get(write);
            if (peer != null && seen.add(place(write))) {
                peers.add(peer);
            }
        }
        return List.copyOf(peers);
    }

    private static String place(Site write) {
        return write.method().name + write.method().desc + write.line() + field(write);
    }

    /** An object's writes to its own fields, once it has been made. */
    static List<Site> writes(CompiledClass type) {
        List<Site> writes = new ArrayList<>();
        for (MethodNode method : type.node().methods) {
            if (method.name.equals("<init>") || method.name.equals("readObject")) {
                continue;
            }
            for (AbstractInsnNode at : method.instructions) {
                if (at.getOpcode() == Opcodes.PUTFIELD
                        && GhostCall.isOnThis(new Site(type, method, at))) {
                    writes.add(new Site(type, method, at));
                }
            }
        }
        return writes;
    }

    static String field(Site write) {
        return ((FieldInsnNode) write.instruction()).name;
    }
}
