package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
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
    private final Set<AbstractInsnNode> found;

    private Feeders(
            Site site, Collection<AbstractInsnNode> ends, Predicate<AbstractInsnNode> alsoPure) {
        this.site = site;
        this.alsoPure = alsoPure;
        this.found = new HashSet<>(ends);
    }

    /**
     * @param site any in the method
     * @param alsoPure calls that have no effect, beyond those that {@link Purity} knows
     * @return the ends and their feeders
     */
    static Set<AbstractInsnNode> of(
            Site site, Collection<AbstractInsnNode> ends, Predicate<AbstractInsnNode> alsoPure) {
        Feeders feeders = new Feeders(site, ends, alsoPure);
        boolean grew = !ends.isEmpty();
        while (grew) {
            grew = false;
            for (AbstractInsnNode at = site.method().instructions.getLast();
                    at != null;
                    at = at.getPrevious()) {
                if (at.getOpcode() >= 0 && !feeders.found.contains(at) && feeders.feeds(at)) {
                    grew |= feeders.found.add(at);
                }
            }
        }
        return feeders.found;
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

    private boolean feeds(AbstractInsnNode at) {
        if (at instanceof JumpInsnNode jump) {
            return Instructions.isConditionalJump(jump.getOpcode()) && decidesNothingElse(jump);
        } else if (at instanceof MethodInsnNode call
                && Purity.isBuilder(call)
                && call.name.equals("append")
                && buildsOnlyForEnds(call)) {
            return true;
        } else if (fills(at)) {
            AbstractInsnNode made = site.at(at).operand(0);
            return made instanceof TypeInsnNode
                    && made.getOpcode() != Opcodes.CHECKCAST
                    && allFound(
                            site.flow().users(made).stream()
                                    .filter(
                                            user ->
                                                    !fills(user)
                                                            || site.at(user).operand(0) != made)
                                    .toList());
        }
        return allFound(site.flow().users(at).stream().filter(user -> user != at).toList())
                && (alsoPure.test(at) || Purity.isPure(site.at(at)));
    }

    /** Whether it fills in an array of arguments, or starts a text. */
    private static boolean fills(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.AASTORE
                || (at instanceof MethodInsnNode call
                        && Purity.isBuilder(call)
                        && call.name.equals("<init>"));
    }

    /** For a text that is made over several statements, in a variable of its own. */
    private boolean buildsOnlyForEnds(AbstractInsnNode append) {
        AbstractInsnNode first = append;
        while (first instanceof MethodInsnNode call && Purity.isBuilder(call)) {
            first = site.at(call).operand(0);
        }
        AbstractInsnNode store = first instanceof VarInsnNode ? site.at(first).operand(0) : null;
        if (store == null
                || !site.flow().alwaysTakes(store, maker -> maker.getOpcode() == Opcodes.NEW)) {
            return false;
        }
        List<AbstractInsnNode> readers = new ArrayList<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(site.flow().users(store));
        while (!open.isEmpty()) {
            for (AbstractInsnNode user : site.flow().users(open.pop())) {
                boolean appends =
                        user instanceof MethodInsnNode call
                                && Purity.isBuilder(call)
                                && call.name.equals("append");
                if (appends) {
                    open.push(user);
                } else if (user instanceof MethodInsnNode call && Purity.isBuilder(call)) {
                    readers.addAll(site.flow().users(user));
                } else {
                    readers.add(user);
                }
            }
        }
        return allFound(readers);
    }

    private boolean allFound(List<AbstractInsnNode> users) {
        return !users.isEmpty() && found.containsAll(users);
    }

    /** Whether all ways from the jump pass only what was found, some of it, and then meet. */
    private boolean decidesNothingElse(JumpInsnNode jump) {
        Set<Object> exits = new HashSet<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> ways = new ArrayDeque<>(List.of(jump.label, jump.getNext()));
        while (!ways.isEmpty()) {
            AbstractInsnNode at = ways.pop();
            if (!seen.add(at)) {
                continue;
            }
            int opcode = at.getOpcode();
            boolean passes = opcode < 0 || opcode == Opcodes.GOTO || opcode == Opcodes.DUP;
            if (opcode == Opcodes.RETURN) {
                exits.add(opcode);
            } else if (Instructions.returnsValue(opcode)
                    || !(passes || Substitutes.drops(at) || found.contains(at))) {
                exits.add(at);
            } else {
                if (at instanceof JumpInsnNode other) {
                    ways.push(other.label);
                }
                if (opcode != Opcodes.GOTO && at.getNext() != null) {
                    ways.push(at.getNext());
                }
            }
        }
        return exits.size() == 1 && !Collections.disjoint(seen, found);
    }
}
