package dev.mutastic.core.advice.explain;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.events.MutantExplained;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts a mutant's change, operator, site and id into words. */
public final class Explanations {
    /** Between two changes that go together: {@code IFGT -> IFGE, DCMPL -> DCMPG}. */
    private static final Pattern NEXT_CHANGE = Pattern.compile(", (?=[A-Z][A-Z0-9_]* -> )");

    private static final String JUMP_NOTE =
            "A compiler usually jumps past the body of an `if` when its condition is false, so the jump tests the opposite of what the source says.";
    private static final String ID_NOTE =
            "No line number goes into it, so it stays the same when code above it moves. It changes when the mutated expression does, or its method or class is renamed.";

    private Explanations() {}

    /**
     * @param neighbours at least all the mutants of its class, in the order that they were found
     * @param operators among them the one that made it
     */
    public static MutantExplained of(
            Mutant mutant, List<Mutant> neighbours, List<Operator> operators) {
        Operator operator =
                operators.stream()
                        .filter(each -> each.id().equals(mutant.operator()))
                        .findFirst()
                        .orElseThrow();
        return MutantExplained.blank()
                .with(MutantExplained.ID, mutant.id())
                .with(MutantExplained.APPLIED, applied(mutant))
                .with(
                        MutantExplained.OPERATOR,
                        new MutantExplained.MadeBy(operator.id(), operator.description()))
                .with(MutantExplained.FINGERPRINT, mutant.fingerprint())
                .with(
                        MutantExplained.ID_DESCRIPTION,
                        "%s is m and the first eight digits of the fingerprint %s, a hash of the class, the method, the code at the site, the operator and the change."
                                .formatted(mutant.id(), mutant.fingerprint()))
                .with(MutantExplained.ID_NOTE, ID_NOTE)
                .with(MutantExplained.SITE, place(mutant, neighbours));
    }

    private static MutantExplained.Applied applied(Mutant mutant) {
        List<String> originals = new ArrayList<>();
        List<String> replacements = new ArrayList<>();
        for (String change : NEXT_CHANGE.split(mutant.applied(), -1)) {
            String[] sides = change.split(" -> ", 2);
            originals.add(sides[0]);
            replacements.add(sides.length > 1 ? sides[1] : "");
        }
        List<String> meanings =
                Stream.concat(originals.stream(), replacements.stream())
                        .map(side -> side.split(" ", 2)[0])
                        .distinct()
                        .flatMap(
                                name ->
                                        InstructionWords.of(name)
                                                .map(words -> name + ": " + words)
                                                .stream())
                        .toList();
        boolean jump =
                originals.get(0).startsWith("IF")
                        && Instructions.isConditionalJump(mutant.site().opcode());
        return new MutantExplained.Applied(
                "bytecode",
                mutant.applied(),
                String.join(", ", originals),
                String.join(", ", replacements),
                meanings,
                jump ? JUMP_NOTE : null);
    }

    private static MutantExplained.Place place(Mutant mutant, List<Mutant> neighbours) {
        Site site = mutant.site();
        AnnotationUse annotation = mutant.annotation();
        if (annotation != null) {
            String member = site.method().name + annotation.descriptor();
            String owner = site.owner().name();
            return new MutantExplained.Place(
                    null,
                    member,
                    "an annotation on "
                            + (annotation.member().isEmpty()
                                    ? "the class " + owner
                                    : member + " of " + owner));
        }
        List<Integer> sites =
                neighbours.stream()
                        .filter(other -> other.operator().equals(mutant.operator()))
                        .map(Mutant::site)
                        .filter(other -> other.method().equals(site.method()))
                        .map(Site::index)
                        .distinct()
                        .sorted()
                        .toList();
        int ordinal = sites.indexOf(site.index()) + 1;
        String method = site.method().name + site.method().desc;
        int copies = mutant.copies().size();
        return new MutantExplained.Place(
                ordinal,
                method,
                "site %s of %s in %s, counting the instructions that this operator changes, in the order of the bytecode%s"
                        .formatted(
                                ordinal,
                                sites.size(),
                                method,
                                copies == 1
                                        ? ""
                                        : "; the compiler made %s copies of it, which all change"
                                                .formatted(copies)));
    }
}
