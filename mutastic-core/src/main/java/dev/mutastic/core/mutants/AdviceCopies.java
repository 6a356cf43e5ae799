package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.events.model.Skip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the copies of an around advice, which AspectJ puts in each class that it advises. */
final class AdviceCopies {
    /** For each advice, the first site of each of its copies. */
    private final Map<MethodNode, List<Site>> copies = new IdentityHashMap<>();

    /** The classes with a copy that cannot be changed. */
    private final Set<CompiledClass> fixed = new HashSet<>();

    /**
     * @param callers asked for only if the module has an around advice
     */
    AdviceCopies(List<CompiledClass> classes, Supplier<Callers> callers) {
        List<CompiledClass> all = new ArrayList<>(classes);
        if (classes.stream()
                .flatMap(type -> type.node().methods.stream())
                .anyMatch(AdviceCopies::isAround)) {
            Callers outside = callers.get();
            all.addAll(outside.changeable());
            all.addAll(outside.fixed());
            fixed.addAll(outside.fixed());
        }
        for (CompiledClass type : all) {
            for (MethodNode method : type.node().methods) {
                if (Weaving.isInlinedAdvice(method)) {
                    note(new Site(type, method, Instructions.real(method.instructions.getFirst())));
                }
            }
        }
    }

    /** Adds the copies to the sites of one place in the source. */
    InlineCopies.Written widen(InlineCopies.Written written) {
        List<Site> own = written.sites();
        List<Site> inlined = own.isEmpty() ? null : copies.get(own.get(0).method());
        if (inlined == null) {
            return written;
        }
        List<Site> all = new ArrayList<>(own);
        Skip obstacle = null;
        for (Site copy : inlined) {
            if (fixed.contains(copy.owner())) {
                obstacle = InlineCopies.OUT_OF_REACH;
                continue;
            }
            for (Site site : own) {
                List<Site> here = alike(site, site);
                List<Site> there = alike(site, copy);
                if (here.size() == there.size()) {
                    all.add(there.get(here.indexOf(site)));
                } else if (site.instruction() == Methods.first(site.method())) {
                    all.add(copy);
                } else {
                    obstacle = InlineCopies.ALTERED;
                }
            }
        }
        return new InlineCopies.Written(all, true, obstacle);
    }

    /** A copy is given the aspect as an argument, and keeps the advice's lines. */
    private void note(Site copy) {
        Set<Integer> lines = lines(copy.method());
        for (Type parameter : Type.getArgumentTypes(copy.method().desc)) {
            CompiledClass aspect = copy.owner().neighbour(parameter.getInternalName());
            for (MethodNode advice :
                    aspect == null ? List.<MethodNode>of() : aspect.node().methods) {
                if (isAround(advice) && !lines.isEmpty() && lines(advice).containsAll(lines)) {
                    copies.computeIfAbsent(advice, key -> new ArrayList<>()).add(copy);
                }
            }
        }
    }

    /** Written with an annotation, or in AspectJ's own language. */
    private static boolean isAround(MethodNode method) {
        if (method.name.startsWith("ajc$around$")) {
            return !method.name.endsWith("proceed");
        }
        return method.visibleAnnotations != null
                && method.visibleAnnotations.stream()
                        .anyMatch(each -> each.desc.equals("Lorg/aspectj/lang/annotation/Around;"));
    }

    /** The instructions of the other site's method that have the site's line and do as it does. */
    private static List<Site> alike(Site site, Site in) {
        String kind = kind(site);
        int line = site.classLine();
        return Instructions.in(in.method())
                .map(in::at)
                .filter(each -> kind(each).equals(kind) && each.classLine() == line)
                .toList();
    }

    /** Variables have other slots in a copy, and a private method is called through an accessor. */
    private static String kind(Site site) {
        if (site.instruction() instanceof MethodInsnNode call) {
            return call.name.substring(call.name.lastIndexOf('$') + 1);
        }
        return Instructions.constant(site.instruction()) != null
                ? SiteShapes.head(site)
                : Instructions.name(site.opcode());
    }

    private static Set<Integer> lines(MethodNode method) {
        Set<Integer> lines = new HashSet<>();
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode number) {
                lines.add(number.line);
            }
        }
        return lines;
    }
}
