package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.events.model.Sha256;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Identifies the sites of one top-level class and those nested in it. */
final class Fingerprints {
    private final Map<Site, String> identities = new IdentityHashMap<>();

    /**
     * @param sites every site of the nest, mutated or not, so that no rank depends on the settings
     * @param wanted those that fingerprints will be asked for
     */
    Fingerprints(List<CompiledClass> nest, List<Site> sites, List<Site> wanted) {
        Set<String> kinds = new HashSet<>();
        wanted.forEach(site -> kinds.add(kind(site)));
        List<Site> rivals =
                new ArrayList<>(sites.stream().filter(site -> kinds.contains(kind(site))).toList());
        // Source order, since the order of lambdas and anonymous classes is the compiler's affair.
        // A site's line is found by walking back, which takes long in a table.
        Map<Site, Integer> lines = new IdentityHashMap<>();
        for (Site site : rivals) {
            lines.put(site, site.line());
        }
        rivals.sort(Comparator.comparingInt(site -> Objects.requireNonNull(lines.get(site))));
        Places places = new Places(nest);
        Map<String, Integer> ranks = new HashMap<>();
        for (Site site : rivals) {
            String shape = places.of(site) + "\n" + SiteShapes.of(site);
            identities.put(site, shape + "\n" + ranks.merge(shape, 1, Integer::sum));
        }
    }

    String of(Site site, Operator operator, Change change) {
        String identity =
                Objects.requireNonNull(identities.get(site))
                        + "\n"
                        + operator.id()
                        + "\n"
                        + change.key();
        return hash(identity);
    }

    static String hash(String identity) {
        // UTF-8 would make one of all the unpaired surrogates that constants may hold.
        ByteBuffer bytes = ByteBuffer.allocate(2 * identity.length());
        bytes.asCharBuffer().put(identity);
        return HexFormat.of().formatHex(Sha256.of(bytes.array()), 0, 8);
    }

    /** Cheap to tell, and the same for all sites of one shape. */
    private static String kind(Site site) {
        AbstractInsnNode instruction = site.writtenInstruction();
        if (instruction instanceof MethodInsnNode call) {
            return SiteShapes.unnumbered(call.name);
        } else if (instruction instanceof VarInsnNode) {
            return "variable";
        }
        return Instructions.constant(instruction) != null
                ? "constant"
                : Instructions.name(instruction.getOpcode());
    }
}
