package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnNode;

/** Removes an annotation that a framework acts on. Its sites are {@link AnnotationUse}'s. */
public enum AnnotationOperator implements Operator {
    VALIDATION(
            "validation",
            "(jakarta|javax)/validation/(Valid|constraints/.+)",
            "org/hibernate/validator/constraints/.+",
            "org/springframework/validation/annotation/Validated"),
    TRANSACTION(
            "transaction",
            "(jakarta|javax)/transaction/Transactional",
            "org/springframework/transaction/annotation/Transactional"),
    SECURITY(
            "security",
            "(jakarta|javax)/annotation/security/(RolesAllowed|DenyAll|PermitAll)",
            "org/springframework/security/access/prepost/(Pre|Post)(Authorize|Filter)",
            "org/springframework/security/access/annotation/Secured");

    private final String kind;
    private final Pattern types;

    AnnotationOperator(String kind, String... types) {
        this.kind = kind;
        this.types = Pattern.compile(String.join("|", types));
    }

    @Override
    public String id() {
        return "mutastic/remove-" + kind + "-annotation";
    }

    @Override
    public String description() {
        return "Removes a " + kind + " annotation.";
    }

    public boolean removes(AnnotationUse use) {
        return types.matcher(use.type()).matches();
    }

    @Override
    public List<Change> changesAt(Site site) {
        AnnotationUse use = AnnotationUse.at(site);
        if (use == null || !removes(use)) {
            return List.of();
        }
        String name = "`@" + use.simpleName().replaceFirst("\\.List$", "") + "`";
        String what = use.type().endsWith("$List") ? "every " + name : name;
        return List.of(
                new Change(
                        "remove",
                        List.of(new Patch(site, List.of(new InsnNode(Opcodes.NOP)))),
                        Infection.ALWAYS,
                        "@" + use.simpleName() + " -> removed",
                        new Wording(
                                what + " is removed from " + place(use),
                                new SourceChange.RemoveAnnotation())));
    }

    private static String place(AnnotationUse use) {
        String member =
                switch (use.member()) {
                    case "" -> "the class";
                    case "<init>" -> "the constructor";
                    default -> "`" + use.member() + "`";
                };
        return (use.path().isEmpty() ? "" : "a type argument of ")
                + (use.parameter() < 0 ? "" : "parameter " + (use.parameter() + 1) + " of ")
                + member;
    }
}
