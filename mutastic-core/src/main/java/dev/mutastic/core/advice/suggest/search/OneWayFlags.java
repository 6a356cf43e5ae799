package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Static flags that are only ever set one way, such as "is in use". Once the project's tests set
 * one, another test that does so changes nothing for them.
 */
final class OneWayFlags {
    private final Safety safety;
    private final List<Script> known;
    private final Map<CodeUse.Write, Set<Optional<Object>>> stored = new HashMap<>();
    private final Map<CodeUse.Write, Boolean> setByTests = new HashMap<>();

    OneWayFlags(Hierarchy types, Safety safety, List<Script> known) {
        this.safety = safety;
        this.known = known;
        types.project().stream()
                .flatMap(type -> type.methods.stream())
                .filter(method -> !method.name.equals("<clinit>"))
                .forEach(method -> method.instructions.forEach(this::note));
    }

    private void note(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode put && put.getOpcode() == Opcodes.PUTSTATIC) {
            // After a label, the value may have come by another path.
            stored.computeIfAbsent(new CodeUse.Write(put.owner, put.name), key -> new HashSet<>())
                    .add(Optional.ofNullable(Instructions.constant(put.getPrevious())));
        }
    }

    /** Whether the script can write static fields, and all of them are such flags. */
    boolean areAllThatIsSetBy(Script script) {
        Set<CodeUse.Write> writes = safety.writesOf(script);
        return !writes.isEmpty() && writes.stream().allMatch(this::isSetAnyway);
    }

    private boolean isSetAnyway(CodeUse.Write field) {
        Set<Optional<Object>> values = stored.getOrDefault(field, Set.of());
        return values.size() == 1
                && !values.contains(Optional.empty())
                && setByTests.computeIfAbsent(
                        field,
                        key ->
                                known.stream()
                                        .anyMatch(each -> safety.writesOf(each).contains(key)));
    }
}
