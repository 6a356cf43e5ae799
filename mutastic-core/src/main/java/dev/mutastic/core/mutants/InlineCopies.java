package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.Expansion.Kind;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gathers the copies that Kotlin's inlining makes of each instruction, in any class. */
final class InlineCopies {
    static final Skip ALTERED =
            new Skip(SkipKind.UNVIABLE, "an inlined copy of this code cannot take the change");
    static final Skip OUT_OF_REACH =
            new Skip(
                    SkipKind.UNVIABLE,
                    "this code is inlined into a class that is in a jar or shares its name");

    /**
     * One place in the source.
     *
     * @param sites the original and then its copies; none if the place is another's to report
     * @param inlined whether a change must be made to every one of the sites, or not at all
     * @param obstacle why no change here can be made to all that the source stands for
     */
    record Written(List<Site> sites, boolean inlined, @Nullable Skip obstacle) {
        /** Why a change that could be made at that many of the sites must not be run. */
        @Nullable Skip obstacleTo(int made) {
            return obstacle == null && inlined && made < sites.size() ? ALTERED : obstacle;
        }
    }

    private record Key(String body, Kind kind) {}

    private final Set<String> module = new HashSet<>();
    private final Map<String, List<Expansion>> byBody = new HashMap<>();
    private final Map<AbstractInsnNode, Expansion> holders = new IdentityHashMap<>();
    private final Map<Key, Expansion> originals = new HashMap<>();
    private final Set<Expansion> fixed = new HashSet<>();

    /** What an inline function has outside its mark: checks, and its parameters' defaults. */
    private final Set<Expansion> preludes = new HashSet<>();

    /** Inlined code that repeats no known body, such as a parameter's default lambda. */
    private final Set<Kind> strays = new HashSet<>();

    /**
     * @param callers asked for only if the module has an inline function
     */
    InlineCopies(List<CompiledClass> classes, Supplier<Callers> callers) {
        classes.forEach(type -> module.add(type.node().name));
        List<Expansion> all = new ArrayList<>();
        for (List<Expansion> method : expansions(classes)) {
            method.forEach(each -> noteOriginals(each, method.get(0)));
            all.addAll(method);
        }
        if (!preludes.isEmpty()) {
            Callers outside = callers.get();
            expansions(outside.changeable()).forEach(all::addAll);
            expansions(outside.fixed()).forEach(fixed::addAll);
            all.addAll(fixed);
        }
        for (Expansion each : all) {
            byBody.computeIfAbsent(each.body(), key -> new ArrayList<>(1)).add(each);
            for (Kind kind : each.sites().keySet()) {
                if (!originals.containsKey(new Key(each.body(), kind))) {
                    strays.add(kind);
                }
            }
        }
    }

    /** Adds the inlined copies to a site and those copies of it that its own class has. */
    Written widen(List<Site> inClass) {
        Site first = inClass.get(0);
        Expansion holder = holders.get(first.instruction());
        if (holder == null) {
            return new Written(inClass, false, null);
        }
        if (originals.get(new Key(holder.body(), Expansion.kindOf(first))) != holder) {
            return new Written(List.of(), false, null);
        }
        Set<Site> sites = new LinkedHashSet<>(inClass);
        Skip obstacle = null;
        for (Site site : inClass) {
            Skip found = addCopies(site, holders.getOrDefault(site.instruction(), holder), sites);
            obstacle = found == null ? obstacle : found;
        }
        return new Written(List.copyOf(sites), sites.size() > inClass.size(), obstacle);
    }

    private @Nullable Skip addCopies(Site site, Expansion original, Set<Site> sites) {
        Kind kind = Expansion.kindOf(site);
        List<Site> alike = original.sites().getOrDefault(kind, List.of());
        Skip obstacle = preludes.contains(original) || strays.contains(kind) ? ALTERED : null;
        for (Expansion copy : byBody.getOrDefault(original.body(), List.of())) {
            if (copy.mayRepeat(original) && !copy.neverReaches(kind.place(), original)) {
                List<Site> there = copy.sites().getOrDefault(kind, List.of());
                if (fixed.contains(copy)) {
                    obstacle = OUT_OF_REACH;
                } else if (there.size() == alike.size() && !copy.mayHaveUsedUp(site, original)) {
                    sites.add(there.get(alike.indexOf(site)));
                } else {
                    obstacle = ALTERED;
                }
            }
        }
        return obstacle;
    }

    private void noteOriginals(Expansion expansion, Expansion ownBody) {
        for (Map.Entry<Kind, List<Site>> entry : expansion.sites().entrySet()) {
            entry.getValue().forEach(site -> holders.put(site.instruction(), expansion));
            Site site = entry.getValue().get(0);
            if (expansion.isOriginal(site) && module.contains(site.sourceLine().className())) {
                originals.putIfAbsent(new Key(expansion.body(), entry.getKey()), expansion);
            }
        }
        if (expansion.isDeclaration()) {
            preludes.add(ownBody);
        }
    }

    /** For each Kotlin method; a function comes before the twins that repeat its body. */
    private static List<List<Expansion>> expansions(List<CompiledClass> classes) {
        return classes.stream()
                .filter(CompiledClass::isKotlin)
                .flatMap(
                        type ->
                                type.node().methods.stream()
                                        .sorted(Comparator.comparing(InlineCopies::isTwin))
                                        .map(method -> Expansion.in(type, method)))
                .toList();
    }

    private static boolean isTwin(MethodNode method) {
        return method.name.endsWith("$default") || method.name.endsWith("$$forInline");
    }
}
