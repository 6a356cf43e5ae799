package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Reads a switch instruction as the arms that the source has. */
final class SwitchArms {
    private SwitchArms() {}

    /** The keys that lead to each arm but the default one, in the order of the code. */
    static SortedMap<LabelNode, List<Integer>> of(Site site) {
        SortedMap<LabelNode, List<Integer>> arms =
                new TreeMap<>(Comparator.comparingInt(site.method().instructions::indexOf));
        if (site.instruction() instanceof TableSwitchInsnNode table) {
            for (int i = 0; i < table.labels.size(); i++) {
                arms.computeIfAbsent(table.labels.get(i), arm -> new ArrayList<>())
                        .add(table.min + i);
            }
        } else if (site.instruction() instanceof LookupSwitchInsnNode lookup) {
            for (int i = 0; i < lookup.labels.size(); i++) {
                arms.computeIfAbsent(lookup.labels.get(i), arm -> new ArrayList<>())
                        .add(lookup.keys.get(i));
            }
        }
        arms.remove(fallback(site));
        return arms;
    }

    static LabelNode fallback(Site site) {
        List<LabelNode> targets = Instructions.targets(site.instruction());
        return targets.get(targets.size() - 1);
    }

    /**
     * The case label behind a key, which for enums and strings is a number of javac's choosing.
     * Null where the switch is the compiler's own, or its labels cannot be told.
     */
    static @Nullable String label(Site site, int key) {
        AbstractInsnNode selector = Instructions.previous(site.instruction());
        if (selector instanceof InvokeDynamicInsnNode
                || (selector instanceof MethodInsnNode call
                        && (call.name.equals("hashCode") || call.name.equals("ordinal")))) {
            return null;
        } else if (selector != null && selector.getOpcode() == Opcodes.IALOAD) {
            AbstractInsnNode index = Instructions.previous(selector);
            if (index instanceof MethodInsnNode call && call.name.equals("ordinal")) {
                return constantName(site, site.flow().operands(selector).get(0).get(0), key);
            }
        } else if (selector instanceof VarInsnNode) {
            for (AbstractInsnNode store : site.flow().operands(selector).get(0)) {
                // "label".equals, a jump, the key, and its store.
                AbstractInsnNode test = Instructions.step(store, -3);
                if (test != null
                        && isLabelTest(site.at(test))
                        && Integer.valueOf(key)
                                .equals(Instructions.constant(Instructions.step(store, -1)))) {
                    return "\"" + Instructions.constant(Instructions.step(test, -1)) + "\"";
                }
            }
        }
        return Integer.toString(key);
    }

    /** Whether the site is an {@code equals} by which a switch on a string finds its case. */
    static boolean isLabelTest(Site site) {
        if (!(site.instruction() instanceof MethodInsnNode call)
                || !call.name.equals("equals")
                || !(Instructions.step(call, -2) instanceof VarInsnNode copy)
                || copy.getOpcode() != Opcodes.ALOAD) {
            return false;
        }
        return site.flow().operands(copy).get(0).stream()
                .flatMap(store -> site.flow().users(store).stream())
                .map(Instructions::next)
                .anyMatch(
                        next ->
                                next instanceof MethodInsnNode hash
                                        && hash.name.equals("hashCode")
                                        && Instructions.isSwitch(Instructions.next(hash)));
    }

    /**
     * A helper class has {@code map[Colour.RED.ordinal()] = 1} for each label. With the Eclipse
     * compiler, a method that returns the map has.
     */
    private static @Nullable String constantName(Site site, AbstractInsnNode map, int key) {
        MethodNode fill = null;
        if (map instanceof FieldInsnNode field) {
            CompiledClass helper = site.owner().neighbour(field.owner);
            fill = helper == null ? null : Methods.find(helper.node(), "<clinit>", "()V");
        } else if (map instanceof MethodInsnNode call && call.name.startsWith("$SWITCH_TABLE$")) {
            fill = Methods.find(site.owner().node(), call.name, call.desc);
        }
        if (fill == null) {
            return null;
        }
        for (AbstractInsnNode at : fill.instructions) {
            if (at.getOpcode() == Opcodes.IASTORE
                    && Integer.valueOf(key).equals(Instructions.constant(Instructions.step(at, -1)))
                    && Instructions.step(at, -3) instanceof FieldInsnNode constant
                    && (!(map instanceof FieldInsnNode field)
                            || (Instructions.step(at, -4) instanceof FieldInsnNode filled
                                    && filled.name.equals(field.name)))) {
                return constant.name;
            }
        }
        return null;
    }
}
