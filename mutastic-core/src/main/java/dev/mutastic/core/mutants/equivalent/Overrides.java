package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells whether a class of the module overrides a method. */
final class Overrides {
    private final List<CompiledClass> classes;
    private final Map<String, List<CompiledClass>> subclasses = new HashMap<>();

    Overrides(List<CompiledClass> classes) {
        this.classes = classes;
    }

    boolean exist(MethodInsnNode call) {
        if (call.itf) {
            return true;
        } else if (subclasses.isEmpty()) {
            for (CompiledClass type : classes) {
                subclasses
                        .computeIfAbsent(type.node().superName, name -> new ArrayList<>())
                        .add(type);
            }
        }
        return existBelow(call.owner, call);
    }

    private boolean existBelow(String type, MethodInsnNode call) {
        for (CompiledClass subclass : subclasses.getOrDefault(type, List.of())) {
            if (Methods.find(subclass.node(), call.name, call.desc) != null
                    || existBelow(subclass.node().name, call)) {
                return true;
            }
        }
        return false;
    }
}
