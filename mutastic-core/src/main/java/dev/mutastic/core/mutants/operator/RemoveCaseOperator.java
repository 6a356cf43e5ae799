package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.HashSwitch;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Forgets one arm of a switch, so that its values go where all others do. */
final class RemoveCaseOperator extends BuiltInOperator {
    /** What compilers throw in the default arm that they add to an exhaustive switch. */
    private static final Set<String> NO_MATCH =
            Set.of(
                    "java/lang/IncompatibleClassChangeError",
                    "java/lang/MatchException",
                    "kotlin/NoWhenBranchMatchedException");

    RemoveCaseOperator() {
        super("mutastic/remove-case", "Removes one case of a switch.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!Instructions.isSwitch(site.instruction())) {
            return List.of();
        }
        LabelNode fallback = SwitchArms.fallback(site);
        if (Instructions.next(fallback) instanceof TypeInsnNode made
                && NO_MATCH.contains(made.desc)) {
            return List.of();
        }
        List<HashSwitch.LabelTest> tests = HashSwitch.testsOf(site.instruction());
        if (!tests.isEmpty()) {
            return ofLabelTests(site, tests);
        }
        SortedMap<LabelNode, List<Integer>> arms = SwitchArms.of(site);
        List<Change> changes = new ArrayList<>();
        int position = 0;
        for (Map.Entry<LabelNode, List<Integer>> arm : arms.entrySet()) {
            List<String> labels = new ArrayList<>();
            arm.getValue().forEach(key -> labels.add(SwitchArms.label(site, key)));
            if (!labels.contains(null) && !onlyLeadsTo(fallback, arm.getKey())) {
                Collections.sort(labels);
                String name = "case " + String.join(", ", labels);
                SourceChange edit =
                        new SourceChange.RemoveCase(
                                position,
                                arms.size(),
                                isFallenInto(site.instruction(), arm.getKey()));
                changes.add(
                        Change.of(
                                name,
                                site,
                                List.of(without(arm.getKey(), arms, fallback)),
                                new Infection.WhenTopIsIn(List.copyOf(arm.getValue())),
                                "no " + name,
                                new Wording("`" + name + "` is removed", edit)));
            }
            position++;
        }
        return changes;
    }

    /** Labels may share a hash, so the switch stays as it is and the arm's tests never jump. */
    private static List<Change> ofLabelTests(Site site, List<HashSwitch.LabelTest> tests) {
        LabelNode fallback = SwitchArms.fallback(site);
        SortedMap<LabelNode, List<HashSwitch.LabelTest>> arms =
                new TreeMap<>(Comparator.comparingInt(site.method().instructions::indexOf));
        tests.forEach(
                test ->
                        arms.computeIfAbsent(test.jump().label, arm -> new ArrayList<>())
                                .add(test));
        arms.remove(fallback);
        AbstractInsnNode afterTests = tests.get(tests.size() - 1).jump().getNext();
        List<Change> changes = new ArrayList<>();
        for (Map.Entry<LabelNode, List<HashSwitch.LabelTest>> arm : arms.entrySet()) {
            List<Patch> patches = new ArrayList<>();
            patches.add(new Patch(site, List.of(without(fallback, SwitchArms.of(site), fallback))));
            arm.getValue()
                    .forEach(
                            test ->
                                    patches.add(
                                            new Patch(
                                                    site.at(test.jump()),
                                                    List.of(new InsnNode(Opcodes.POP)))));
            List<String> labels =
                    arm.getValue().stream().map(HashSwitch.LabelTest::label).sorted().toList();
            String name = "case \"" + String.join("\", \"", labels) + "\"";
            SourceChange edit =
                    new SourceChange.RemoveCase(
                            arms.headMap(arm.getKey()).size(),
                            arms.size(),
                            isFallenInto(afterTests, arm.getKey()));
            if (!onlyLeadsTo(fallback, arm.getKey())) {
                changes.add(
                        new Change(
                                name,
                                List.copyOf(patches),
                                new Infection.WhenTopIsIn(
                                        labels.stream().map(String::hashCode).distinct().toList()),
                                Instructions.name(site.opcode()) + " -> no " + name,
                                new Wording("`" + name + "` is removed", edit)));
            }
        }
        return changes;
    }

    private static AbstractInsnNode without(
            LabelNode removed, Map<LabelNode, List<Integer>> arms, LabelNode fallback) {
        SortedMap<Integer, LabelNode> targets = new TreeMap<>();
        arms.forEach(
                (arm, keys) ->
                        keys.forEach(key -> targets.put(key, arm == removed ? fallback : arm)));
        return new LookupSwitchInsnNode(
                fallback,
                targets.keySet().stream().mapToInt(Integer::intValue).toArray(),
                targets.values().toArray(LabelNode[]::new));
    }

    private static boolean onlyLeadsTo(LabelNode fallback, LabelNode arm) {
        return Instructions.next(arm) instanceof JumpInsnNode jump
                && jump.getOpcode() == Opcodes.GOTO
                && jump.label == fallback;
    }

    private static boolean isFallenInto(AbstractInsnNode from, LabelNode arm) {
        for (AbstractInsnNode at = from; at != arm; at = at.getNext()) {
            if (at == null) {
                return false;
            } else if (at instanceof JumpInsnNode jump && jump.label == arm) {
                return true;
            }
        }
        return Instructions.fallsThrough(
                Objects.requireNonNull(Instructions.previous(arm)).getOpcode());
    }
}
