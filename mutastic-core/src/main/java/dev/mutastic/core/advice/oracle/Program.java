package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Supertypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A module's classes and test classes, and where the calls among them lead. */
final class Program {
    private final Map<String, CompiledClass> classes = new HashMap<>();
    private final Set<String> tests = new HashSet<>();
    private final Map<String, List<CompiledClass>> lineages = new HashMap<>();
    private final Map<String, List<CompiledClass>> subtypes = new HashMap<>();
    private final Map<String, List<ProjectMethod>> targets = new HashMap<>();
    private final Map<String, List<Site>> accesses = new HashMap<>();

    private final boolean testsInOtherLanguage;

    Program(List<CompiledClass> main, List<CompiledClass> test) {
        testsInOtherLanguage = test.stream().anyMatch(CompiledClass::isInOtherLanguage);
        List<CompiledClass> all = Stream.concat(main.stream(), test.stream()).toList();
        all.forEach(type -> classes.put(type.node().name, type));
        test.forEach(type -> tests.add(type.node().name));
        for (CompiledClass type : all) {
            for (CompiledClass above : lineage(type.node().name)) {
                subtypes.computeIfAbsent(above.node().name, key -> new ArrayList<>()).add(type);
            }
            for (MethodNode method : type.node().methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof FieldInsnNode field && has(field.owner)) {
                        accesses.computeIfAbsent(keyOf(field), key -> new ArrayList<>())
                                .add(new Site(type, method, field));
                    }
                }
            }
        }
    }

    @Nullable CompiledClass find(String name) {
        return classes.get(name);
    }

    boolean has(String name) {
        return classes.containsKey(name);
    }

    boolean hasTestsInOtherLanguage() {
        return testsInOtherLanguage;
    }

    boolean isTest(String name) {
        return tests.contains(name);
    }

    boolean isTest(ProjectMethod code) {
        return isTest(code.owner().node().name);
    }

    /** The class, its superclasses and then their interfaces, as far as the project has them. */
    List<CompiledClass> lineage(String name) {
        Function<String, @Nullable ClassNode> nodes =
                each -> Optional.ofNullable(find(each)).map(CompiledClass::node).orElse(null);
        return lineages.computeIfAbsent(
                name,
                key ->
                        Supertypes.upFrom(key, nodes).stream()
                                .flatMap(each -> Stream.ofNullable(find(each)))
                                .toList());
    }

    /** The nearest superclass that the project does not have. */
    String foreignBase(String name) {
        String base = name;
        for (CompiledClass type : lineage(name)) {
            if (type.node().name.equals(base)) {
                base = String.valueOf(type.node().superName);
            }
        }
        return base;
    }

    /** The project's methods that a call may run. */
    List<ProjectMethod> targets(MethodInsnNode call) {
        if (!has(call.owner)) {
            return List.of();
        }
        boolean virtual =
                call.getOpcode() == Opcodes.INVOKEVIRTUAL
                        || call.getOpcode() == Opcodes.INVOKEINTERFACE;
        return targets.computeIfAbsent(
                call.owner + "." + call.name + call.desc + virtual,
                key ->
                        (virtual
                                        ? subtypes.getOrDefault(call.owner, List.of()).stream()
                                                .map(type -> type.node().name)
                                        : Stream.of(call.owner))
                                .flatMap(type -> declared(type, call).stream())
                                .filter(ProjectMethod::hasBody)
                                .distinct()
                                .toList());
    }

    /**
     * The call as its declaring library knows it: JUnit 3's checks are called on the test class.
     */
    MethodInsnNode asDeclared(MethodInsnNode call) {
        return !has(call.owner) || declared(call.owner, call).isPresent()
                ? call
                : new MethodInsnNode(
                        call.getOpcode(), foreignBase(call.owner), call.name, call.desc);
    }

    /** The methods of a class that code outside the project may call on one of its objects. */
    List<ProjectMethod> callbacks(String name) {
        List<CompiledClass> line = lineage(name);
        boolean open =
                !foreignBase(name).equals("java/lang/Object")
                        || line.stream()
                                .flatMap(type -> type.node().interfaces.stream())
                                .anyMatch(type -> !has(type));
        return ProjectMethod.allIn(line).stream()
                .filter(code -> code.hasBody() && isOverridable(code.method()))
                .filter(
                        code ->
                                open
                                        || Set.of("equals", "hashCode", "toString")
                                                .contains(code.method().name))
                .toList();
    }

    static boolean isOverridable(MethodNode method) {
        return (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0
                && !method.name.startsWith("<");
    }

    /** Names a field by the class that declares it. */
    String keyOf(FieldInsnNode field) {
        for (CompiledClass type : lineage(field.owner)) {
            for (FieldNode declared : type.node().fields) {
                if (declared.name.equals(field.name)) {
                    return type.node().name + "." + field.name;
                }
            }
        }
        return field.owner + "." + field.name;
    }

    /** Every read and write of a field. */
    List<Site> accesses(String key) {
        return accesses.getOrDefault(key, List.of());
    }

    /** The call that an instruction makes, or that the lambda which it creates will make. */
    static @Nullable MethodInsnNode callOf(AbstractInsnNode instruction) {
        Handle body = Instructions.lambdaBody(instruction);
        if (body != null) {
            int opcode =
                    switch (body.getTag()) {
                        case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE ->
                                Opcodes.INVOKEVIRTUAL;
                        case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
                        default -> Opcodes.INVOKESPECIAL;
                    };
            return new MethodInsnNode(opcode, body.getOwner(), body.getName(), body.getDesc());
        }
        return instruction instanceof MethodInsnNode call ? call : null;
    }

    private Optional<ProjectMethod> declared(String owner, MethodInsnNode call) {
        for (CompiledClass type : lineage(owner)) {
            MethodNode method = Methods.find(type.node(), call.name, call.desc);
            if (method != null) {
                return Optional.of(new ProjectMethod(type, method));
            }
        }
        return Optional.empty();
    }
}
