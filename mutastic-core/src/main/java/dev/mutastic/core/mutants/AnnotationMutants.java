package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.AnnotationOperator;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the mutants that remove an annotation. They change no instruction. */
final class AnnotationMutants {
    private AnnotationMutants() {}

    /**
     * @param check the skip rules; only those about whose code it is can apply
     */
    static List<Mutant> find(
            List<CompiledClass> classes,
            List<Operator> operators,
            BiFunction<Site, Change, Optional<Skip>> check) {
        List<Mutant> mutants = new ArrayList<>();
        Map<String, Integer> ranks = new HashMap<>();
        for (AnnotationOperator operator : AnnotationOperator.values()) {
            if (!operators.contains(operator)) {
                continue;
            }
            for (CompiledClass type : classes) {
                for (AnnotationUse use : AnnotationUse.in(type.node())) {
                    if (!operator.removes(use)) {
                        continue;
                    }
                    Site site = siteOf(type, use);
                    Change change = operator.changesAt(site).get(0);
                    String identity = identity(type, use);
                    int rank = ranks.merge(identity, 1, Integer::sum);
                    mutants.add(
                            new Mutant(
                                    Fingerprints.hash(
                                            identity + "\n" + rank + "\n" + operator.id()),
                                    operator.id(),
                                    List.of(new Mutant.Copy(change.patches(), change.infection())),
                                    change.applied(),
                                    change.wording(),
                                    check.apply(site, change)
                                            .filter(AnnotationMutants::applies)
                                            .orElse(null)));
                }
            }
        }
        return mutants;
    }

    private static boolean applies(Skip skip) {
        return skip.kind() == SkipKind.USER || skip.kind() == SkipKind.GENERATED;
    }

    /** This text goes into fingerprints: any change to it changes users' ids. */
    private static String identity(CompiledClass type, AnnotationUse use) {
        return String.join(
                "\n",
                type.name().replaceAll("\\$[0-9]+", "\\$"),
                use.member() + use.descriptor(),
                Integer.toString(use.parameter()),
                use.path(),
                use.type());
    }

    /** A site in a method that only stands for the declaration, at the nearest line known. */
    private static Site siteOf(CompiledClass type, AnnotationUse use) {
        MethodNode real = Methods.find(type.node(), use.member(), use.descriptor());
        MethodNode standIn =
                new MethodNode(
                        real == null
                                ? 0
                                : real.access & ~(Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE),
                        use.member().isEmpty() ? "class" : use.member(),
                        real == null ? "()V" : real.desc,
                        null,
                        null);
        if (real != null) {
            standIn.visibleAnnotations = real.visibleAnnotations;
            standIn.invisibleAnnotations = real.invisibleAnnotations;
        }
        int line =
                Stream.concat(Stream.ofNullable(real), type.node().methods.stream())
                        .mapToInt(Methods::firstLine)
                        .filter(first -> first > 0)
                        .findFirst()
                        .orElse(1);
        LabelNode start = new LabelNode();
        AbstractInsnNode mark = new AnnotationUse.Mark(use);
        standIn.instructions.add(start);
        standIn.instructions.add(new LineNumberNode(line, start));
        standIn.instructions.add(mark);
        standIn.instructions.add(new InsnNode(Opcodes.ACONST_NULL));
        standIn.instructions.add(new InsnNode(Opcodes.ATHROW));
        standIn.maxStack = 1;
        standIn.maxLocals = Type.getArgumentsAndReturnSizes(standIn.desc) >> 2;
        return new Site(type, standIn, mark);
    }
}
