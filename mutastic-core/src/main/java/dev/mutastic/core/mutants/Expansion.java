package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.SourceMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * One appearance in the bytecode of a body of Kotlin code. The compiler marks each appearance of an
 * inline function, and of a lambda passed to one, with a local variable that is named after it.
 * What lies outside all such marks is the method's own body.
 */
final class Expansion {
    private static final String FUNCTION = "$i$f$";
    private static final String LAMBDA = "$i$a$";

    /** A line of a file, which goes by its package's folder and its name. */
    record Place(String file, int line) {}

    /** Instructions of one kind are told apart by their order alone. */
    record Kind(Place place, String head) {}

    private final String body;
    private final Map<Kind, List<Site>> sites = new LinkedHashMap<>();
    private final Set<Place> places = new HashSet<>();
    private final Set<Place> branching = new HashSet<>();

    private int tests;

    private Expansion(String body) {
        this.body = body;
    }

    /** The method's own body, and then those that are marked in it. */
    static List<Expansion> in(CompiledClass type, MethodNode method) {
        SourceMap.Line first = type.sourceMap().map(1);
        String origin =
                type.isInlinedCopy() && first != null ? first.className() : type.node().name;
        Expansion own =
                new Expansion(origin + "." + method.name.replace("$$forInline", "") + method.desc);
        List<Expansion> all = new ArrayList<>(List.of(own));
        InsnList code = method.instructions;
        Expansion[] innermost = new Expansion[code.size()];
        Arrays.fill(innermost, own);
        Map<String, Expansion> open = new HashMap<>();
        List<LocalVariableNode> marks = marks(method);
        Map<LocalVariableNode, Expansion> marked = new IdentityHashMap<>();
        for (LocalVariableNode mark : marks) {
            String key = mark.index + mark.name;
            Expansion expansion = open.get(key);
            if (expansion == null || begins(method, mark)) {
                expansion = new Expansion(mark.name.replaceFirst("(\\\\.*|(\\$iv)+)$", ""));
                open.put(key, expansion);
                all.add(expansion);
            }
            marked.put(mark, expansion);
        }
        // An inner body's mark has a higher slot than those of the bodies around it.
        marks.sort(Comparator.comparingInt(mark -> mark.index));
        for (LocalVariableNode mark : marks) {
            for (int i = code.indexOf(mark.start); i < code.indexOf(mark.end); i++) {
                innermost[i] = marked.getOrDefault(mark, own);
            }
        }
        for (AbstractInsnNode at : code) {
            if (at.getOpcode() >= 0) {
                innermost[code.indexOf(at)].add(new Site(type, method, at));
            }
        }
        return all;
    }

    static Kind kindOf(Site site) {
        SourceMap.Line line = site.sourceLine();
        String folder = line.className().substring(0, line.className().lastIndexOf('/') + 1);
        AbstractInsnNode at = site.instruction();
        // Variables have other slots and names in each copy.
        String head =
                at instanceof IincInsnNode step
                        ? "+=" + step.incr
                        : at instanceof VarInsnNode
                                ? Instructions.name(at.getOpcode())
                                : SiteShapes.head(site);
        return new Kind(new Place(folder + line.fileName(), line.number()), head);
    }

    /** The same for all appearances of a body; and for overloads of an inline function. */
    String body() {
        return body;
    }

    /** Whether this is an inline function's body in the method that declares it. */
    boolean isDeclaration() {
        return body.startsWith(FUNCTION)
                && !sites.isEmpty()
                && isOriginal(sites.values().iterator().next().get(0));
    }

    Map<Kind, List<Site>> sites() {
        return sites;
    }

    /** Whether this may be the same code, given that it has the same name. */
    boolean mayRepeat(Expansion original) {
        return places.isEmpty() || !Collections.disjoint(places, original.places);
    }

    /**
     * Whether the line is missing here only because it cannot be reached. A line with a test may be
     * missing because the compiler worked out the answer, which a change would alter.
     */
    boolean neverReaches(Place place, Expansion original) {
        return !places.contains(place) && !original.branching.contains(place);
    }

    /** Whether the site is a number from which the compiler may have worked out a test here. */
    boolean mayHaveUsedUp(Site site, Expansion original) {
        int opcode = site.opcode();
        boolean integer =
                (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5)
                        || opcode == Opcodes.BIPUSH
                        || opcode == Opcodes.SIPUSH
                        || (site.instruction() instanceof LdcInsnNode constant
                                && constant.cst instanceof Integer);
        return integer && tests < original.tests;
    }

    /** Whether the site is where its code was written, and not where it was inlined to. */
    boolean isOriginal(Site site) {
        SourceMap.Line line = site.sourceLine();
        if (!site.owner().isInlinedCopy()) {
            return line.number() == site.classLine();
        }
        // A lambda passed to the likes of sortedBy exists only in a copy of the callee's class.
        String top = line.className().replaceFirst("\\$.*", "") + "$";
        return body.startsWith(LAMBDA)
                && body.contains("-" + top.substring(top.lastIndexOf('/') + 1))
                && site.owner().node().name.startsWith(top);
    }

    private void add(Site site) {
        Kind kind = kindOf(site);
        sites.computeIfAbsent(kind, key -> new ArrayList<>(1)).add(site);
        places.add(kind.place());
        if (Instructions.isConditionalJump(site.opcode())) {
            branching.add(kind.place());
            tests++;
        }
    }

    private static List<LocalVariableNode> marks(MethodNode method) {
        List<LocalVariableNode> marks = new ArrayList<>();
        if (method.localVariables != null) {
            marks.addAll(method.localVariables);
        }
        marks.removeIf(local -> !local.name.startsWith(FUNCTION) && !local.name.startsWith(LAMBDA));
        marks.sort(Comparator.comparingInt(mark -> method.instructions.indexOf(mark.start)));
        return marks;
    }

    /** A mark's range is cut at each suspension, and the mark is set again on resuming. */
    private static boolean begins(MethodNode method, LocalVariableNode mark) {
        if (!(Instructions.previous(mark.start) instanceof VarInsnNode store)
                || store.var != mark.index) {
            return false;
        }
        AbstractInsnNode at = Instructions.next(store);
        while (at != null && !(at instanceof MethodInsnNode || at instanceof JumpInsnNode)) {
            at = Instructions.next(at);
        }
        boolean resumes =
                at instanceof MethodInsnNode call
                        && call.name.equals("throwOnFailure")
                        && Instructions.previous(at) instanceof VarInsnNode result
                        && "$result".equals(Locals.name(method, result.var, result));
        return !resumes;
    }
}
