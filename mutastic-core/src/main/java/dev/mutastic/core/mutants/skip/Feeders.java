package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Grows a set of a method's instructions by all that serves only them: the values that go nowhere
 * else, and the conditions that decide nothing else.
 */
final class Feeders {
    private final Site site;
    private final Predicate<AbstractInsnNode> alsoPure;

    /** Each instruction that may serve only the ends, with those that it serves itself. */
    private final Map<AbstractInsnNode, Collection<AbstractInsnNode>> serving =
            new IdentityHashMap<>();

    private final InsnList code;
    private final BitSet needed = new BitSet();

    private Feeders(Site site, Predicate<AbstractInsnNode> alsoPure) {
        this.site = site;
        this.alsoPure = alsoPure;
        this.code = site.method().instructions;
    }

    /**
     * @param site any in the method
     * @param alsoPure calls that have no effect, beyond those that {@link Purity} knows
     * @return the ends and their feeders
     */
    static Set<AbstractInsnNode> of(
            Site site, Collection<AbstractInsnNode> ends, Predicate<AbstractInsnNode> alsoPure) {
        Set<AbstractInsnNode> found = new HashSet<>(ends);
        if (!found.isEmpty()) {
            Feeders feeders = new Feeders(site, alsoPure);
            feeders.ruleOutNeeded(found);
            feeders.addServing(found);
        }
        return found;
    }

    /** What makes one operand of the call and serves nothing else, as ends for {@link #of}. */
    static List<AbstractInsnNode> makers(Site call, int position) {
        List<List<AbstractInsnNode>> operands = call.flow().operands(call.instruction());
        List<AbstractInsnNode> makers = new ArrayList<>();
        for (AbstractInsnNode maker :
                position < operands.size() ? operands.get(position) : List.<AbstractInsnNode>of()) {
            if (call.flow().users(maker).size() == 1
                    && (Purity.isPure(call.at(maker)) || Helpers.isPure(call, maker))) {
                makers.add(maker);
            }
        }
        return makers;
    }

    /** The method's calls that pass the test. */
    static List<AbstractInsnNode> calls(Site site, Predicate<MethodInsnNode> test) {
        List<AbstractInsnNode> calls = new ArrayList<>();
        for (AbstractInsnNode at : site.method().instructions) {
            if (at instanceof MethodInsnNode call && test.test(call)) {
                calls.add(call);
            }
        }
        return calls;
    }

    /** It starts from nothing being needed, so that a loop's values do not keep each other. */
    private void ruleOutNeeded(Set<AbstractInsnNode> ends) {
        for (int before = -1; before < needed.cardinality(); ) {
            before = needed.cardinality();
            for (int i = needed.previousClearBit(code.size() - 1);
                    i >= 0;
                    i = needed.previousClearBit(i - 1)) {
                AbstractInsnNode at = code.get(i);
                if (!isPassed(at) && !ends.contains(at)) {
                    Collection<AbstractInsnNode> served = servedBy(at);
                    if (served.isEmpty()) {
                        needed.set(i);
                        serving.remove(at);
                    } else {
                        serving.put(at, served);
                    }
                }
            }
        }
    }

    /** What is left over may also serve nothing at all, as a loop that only takes time does. */
    private void addServing(Set<AbstractInsnNode> found) {
        for (int before = -1; before < found.size(); ) {
            before = found.size();
            for (AbstractInsnNode at = code.getLast(); at != null; at = at.getPrevious()) {
                Collection<AbstractInsnNode> served = serving.get(at);
                if (served != null && !Collections.disjoint(found, served)) {
                    found.add(at);
                }
            }
        }
    }

    /** Empty if the instruction has an effect, or serves one that is needed. */
    private Collection<AbstractInsnNode> servedBy(AbstractInsnNode at) {
        if (at instanceof JumpInsnNode jump) {
            return decidedBy(jump);
        } else if (at instanceof MethodInsnNode call && Purity.editsText(call)) {
            List<AbstractInsnNode> readers = readersOfText(call);
            if (!readers.isEmpty()) {
                return unlessNeeded(readers);
            }
        } else if (fills(at)) {
            AbstractInsnNode made = site.at(at).operand(0);
            if (!(made instanceof TypeInsnNode) || made.getOpcode() == Opcodes.CHECKCAST) {
                return List.of();
            }
            List<AbstractInsnNode> users = new ArrayList<>(site.flow().users(made));
            users.removeIf(user -> fills(user) && site.at(user).operand(0) == made);
            return unlessNeeded(users);
        }
        List<AbstractInsnNode> users = unlessNeeded(site.flow().users(at));
        return users.isEmpty()
                        || serving.containsKey(at)
                        || alsoPure.test(at)
                        || Purity.isPure(site.at(at))
                ? users
                : List.of();
    }

    /** Whether it fills in an array of arguments, or starts a text. */
    private static boolean fills(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.AASTORE
                || (at instanceof MethodInsnNode call
                        && Purity.isBuilder(call)
                        && call.name.equals("<init>"));
    }

    /** For a text that is made over several statements, in a variable of its own. */
    private List<AbstractInsnNode> readersOfText(AbstractInsnNode edit) {
        AbstractInsnNode first = edit;
        while (first instanceof MethodInsnNode call && Purity.isBuilder(call)) {
            first = site.at(call).operand(0);
        }
        AbstractInsnNode store = first instanceof VarInsnNode ? site.at(first).operand(0) : null;
        if (store == null
                || !site.flow().alwaysTakes(store, maker -> maker.getOpcode() == Opcodes.NEW)) {
            return List.of();
        }
        List<AbstractInsnNode> readers = new ArrayList<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(site.flow().users(store));
        while (!open.isEmpty()) {
            for (AbstractInsnNode user : site.flow().users(open.pop())) {
                if (user instanceof MethodInsnNode call && Purity.editsText(call)) {
                    open.push(user);
                } else if (user instanceof MethodInsnNode call && Purity.isBuilder(call)) {
                    readers.addAll(site.flow().users(user));
                } else {
                    readers.add(user);
                }
            }
        }
        return readers;
    }

    private List<AbstractInsnNode> unlessNeeded(List<AbstractInsnNode> users) {
        for (int i = 0; i < users.size(); i++) {
            if (needed.get(code.indexOf(users.get(i)))) {
                return List.of();
            }
        }
        return users;
    }

    /** What lies on the ways from the jump, if both get to the same needed code first. */
    private Collection<AbstractInsnNode> decidedBy(JumpInsnNode jump) {
        Set<AbstractInsnNode> between = new HashSet<>();
        Set<Object> exits = exits(jump.label, between);
        return !exits.isEmpty() && exits.equals(exits(jump.getNext(), between))
                ? between
                : List.of();
    }

    /**
     * The needed instructions that may come first from here on. One {@code return;} is like
     * another.
     */
    private Set<Object> exits(AbstractInsnNode from, Set<AbstractInsnNode> between) {
        Set<Object> exits = new HashSet<>();
        BitSet seen = new BitSet();
        Deque<AbstractInsnNode> ways = new ArrayDeque<>();
        ways.push(from);
        while (!ways.isEmpty()) {
            for (AbstractInsnNode at = ways.pop();
                    at != null && !seen.get(code.indexOf(at));
                    at = at.getNext()) {
                int opcode = at.getOpcode();
                seen.set(code.indexOf(at));
                if (opcode != Opcodes.GOTO
                        && (!Instructions.fallsThrough(opcode) || needed.get(code.indexOf(at)))) {
                    exits.add(opcode == Opcodes.RETURN ? opcode : at);
                    break;
                }
                between.add(at);
                if (at instanceof JumpInsnNode other) {
                    ways.push(other.label);
                }
                if (opcode == Opcodes.GOTO) {
                    break;
                }
            }
        }
        return exits;
    }

    private static boolean isPassed(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        return opcode < 0
                || opcode == Opcodes.GOTO
                || (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP)
                || opcode == Opcodes.NOP;
    }
}
