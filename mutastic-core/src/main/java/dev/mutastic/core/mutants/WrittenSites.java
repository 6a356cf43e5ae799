package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.ForeignProbes;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gathers a class's instructions by the one place in the source that each was compiled from. */
final class WrittenSites {
    private WrittenSites() {}

    /** A list for each place: its site, and after that any copies that the compiler made. */
    static List<List<Site>> of(CompiledClass type) {
        List<List<Site>> written = new ArrayList<>();
        Map<String, List<Site>> initialisers = new HashMap<>();
        for (MethodNode method : type.node().methods) {
            Map<String, Integer> seen = new HashMap<>();
            for (List<Site> copies : inMethod(type, method)) {
                Site site = copies.get(0);
                List<Site> inEarlierConstructors = null;
                if (FieldInitialisers.contain(site)) {
                    String kind = site.classLine() + " " + site.opcode();
                    inEarlierConstructors =
                            initialisers.putIfAbsent(
                                    kind + " " + seen.merge(kind, 1, Integer::sum), copies);
                }
                if (inEarlierConstructors == null) {
                    written.add(copies);
                } else {
                    inEarlierConstructors.addAll(copies);
                }
            }
        }
        return written;
    }

    private static List<List<Site>> inMethod(CompiledClass type, MethodNode method) {
        FinallyCopies finallyCopies = new FinallyCopies(type, method);
        Map<AbstractInsnNode, List<Site>> byOriginal = new LinkedHashMap<>();
        for (AbstractInsnNode at : method.instructions) {
            if (at.getOpcode() >= 0 && !ForeignProbes.include(new Site(type, method, at))) {
                byOriginal
                        .computeIfAbsent(finallyCopies.original(at), key -> new ArrayList<>(1))
                        .add(new Site(type, method, at));
            }
        }
        return List.copyOf(byOriginal.values());
    }
}
