package dev.mutastic.core.mutants.plugin;

import dev.mutastic.api.MutationOperator;
import dev.mutastic.api.Replacement;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.mutants.operator.Wording;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** A plugin's operator as one of ours. Nothing that it throws, changes or gets wrong gets past. */
final class PluginOperator implements Operator {
    private final String id;
    private final MutationOperator plugin;
    private final Consumer<String> warn;
    private final Set<String> warned = new HashSet<>();
    private @Nullable Copy last;

    /** The plugin's own trees of a class, with the instructions as they were before it saw them. */
    private record Copy(
            CompiledClass of,
            ClassNode node,
            Map<MethodNode, MethodNode> methods,
            Map<AbstractInsnNode, AbstractInsnNode> instructions) {}

    PluginOperator(String id, MutationOperator plugin, Consumer<String> warn) {
        this.id = id;
        this.plugin = plugin;
        this.warn = warn;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String description() {
        return "The plugin operator `" + className() + "`.";
    }

    String className() {
        return plugin.getClass().getName();
    }

    @Override
    public synchronized List<Change> changesAt(Site site) {
        Copy copy = last == null || last.of() != site.owner() ? copyOf(site.owner()) : last;
        last = copy;
        MethodNode method = copy.methods().get(site.method());
        AbstractInsnNode instruction = copy.instructions().get(site.instruction());
        if (method == null || instruction == null) {
            return List.of();
        }
        List<Replacement> replacements;
        try {
            replacements = List.copyOf(plugin.replacementsFor(copy.node(), method, instruction));
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            report("threw", site, e.toString());
            return List.of();
        }
        Map<String, Change> changes = new LinkedHashMap<>();
        for (Replacement replacement : replacements) {
            try {
                Patch patch = new Patch(site, adopt(replacement.code(), instruction, site));
                PatchCheck.check(patch);
                if (changes.putIfAbsent(replacement.key(), change(replacement, patch)) != null) {
                    report("used a key twice", site, replacement.key());
                }
            } catch (AnalyzerException | RuntimeException | AssertionError e) {
                report("made invalid code", site, String.valueOf(e.getMessage()));
            }
        }
        return List.copyOf(changes.values());
    }

    private static Change change(Replacement replacement, Patch patch) {
        String becomes =
                patch.code().stream()
                        .map(each -> Instructions.name(each.getOpcode()))
                        .collect(Collectors.joining(" "));
        return new Change(
                replacement.key(),
                List.of(patch),
                Infection.ALWAYS,
                Instructions.name(patch.site().opcode()) + " -> " + becomes,
                new Wording(replacement.description(), new SourceChange.ByPlugin()));
    }

    /** Clones the code, so that the plugin keeps no hold on it, and aims it at our labels. */
    private static List<AbstractInsnNode> adopt(
            List<AbstractInsnNode> code, AbstractInsnNode replaced, Site site) {
        List<AbstractInsnNode> own = new ArrayList<>();
        for (AbstractInsnNode each : code) {
            if (each instanceof JumpInsnNode jump
                    && replaced instanceof JumpInsnNode theirs
                    && site.instruction() instanceof JumpInsnNode ours
                    && jump.label == theirs.label) {
                own.add(new JumpInsnNode(jump.getOpcode(), ours.label));
            } else if (each.getOpcode() < 0
                    || each instanceof JumpInsnNode
                    || each instanceof TableSwitchInsnNode
                    || each instanceof LookupSwitchInsnNode) {
                throw new IllegalArgumentException("it has a label, jump or switch of its own");
            } else {
                own.add(each.clone(Map.of()));
            }
        }
        return own.isEmpty() ? List.of(new InsnNode(Opcodes.NOP)) : List.copyOf(own);
    }

    private static Copy copyOf(CompiledClass type) {
        ClassNode node = CompiledClass.parse(type.bytes());
        Copy copy = new Copy(type, node, new HashMap<>(), new HashMap<>());
        for (int i = 0; i < node.methods.size(); i++) {
            MethodNode ours = type.node().methods.get(i);
            copy.methods().put(ours, node.methods.get(i));
            Iterator<AbstractInsnNode> theirs = node.methods.get(i).instructions.iterator();
            ours.instructions.forEach(each -> copy.instructions().put(each, theirs.next()));
        }
        return copy;
    }

    private void report(String fault, Site site, String detail) {
        if (warned.add(fault)) {
            warn.accept(
                    "The plugin operator %s (%s) %s at %s.%s, line %d: %s\nThat mutant is left out, as is any other with this fault. Mend the operator, or add -%s to mutastic.operators."
                            .formatted(
                                    id,
                                    className(),
                                    fault,
                                    site.owner().name(),
                                    site.method().name,
                                    site.line(),
                                    SafeText.of(detail),
                                    id));
        }
    }
}
