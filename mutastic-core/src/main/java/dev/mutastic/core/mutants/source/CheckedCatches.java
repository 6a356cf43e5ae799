package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** javac refuses a catch of a checked exception once nothing in its try block declares it. */
record CheckedCatches(ClassPath classes) {
    private static final Set<String> ALWAYS_ALLOWED =
            Set.of("java/lang/Exception", "java/lang/Throwable");

    /** Whether a catch may be refused without the call or the throw, whose lines are given. */
    boolean need(Site site, JavaFile.Lines lines) {
        List<String> thrown = thrownAt(site);
        return blocksAround(site)
                .filter(block -> isChecked(block.type))
                .filter(block -> thrown == null || catchesAny(block, thrown))
                .anyMatch(block -> !isFedElsewhere(block, site, lines));
    }

    private boolean isFedElsewhere(TryCatchBlockNode block, Site site, JavaFile.Lines lines) {
        return Instructions.in(site.method())
                .filter(at -> Methods.protects(site.method(), block.handler, at))
                .filter(at -> at instanceof MethodInsnNode)
                .map(site::at)
                .anyMatch(other -> feeds(other, block) && !lines.contain(other.classLine()));
    }

    private boolean feeds(Site call, TryCatchBlockNode block) {
        List<String> thrown = thrownAt(call);
        return thrown != null
                && thrown.contains(block.type)
                && blocksAround(call)
                        .filter(each -> classes.extendsType(block.type, each.type))
                        .findFirst()
                        .filter(first -> first.handler == block.handler)
                        .isPresent();
    }

    /** The innermost comes first. */
    private static Stream<TryCatchBlockNode> blocksAround(Site site) {
        MethodNode method = site.method();
        return method.tryCatchBlocks.stream()
                .filter(block -> block.type != null)
                .filter(block -> Methods.protects(method, block.handler, site.instruction()));
    }

    private boolean isChecked(String type) {
        return !ALWAYS_ALLOWED.contains(type)
                && !classes.extendsType(type, "java/lang/RuntimeException")
                && !classes.extendsType(type, "java/lang/Error");
    }

    private boolean catchesAny(TryCatchBlockNode block, List<String> thrown) {
        return thrown.stream()
                .anyMatch(
                        each ->
                                classes.find(each) == null
                                        || classes.extendsType(each, block.type)
                                        || classes.extendsType(block.type, each));
    }

    /** Null if that is not known. */
    private @Nullable List<String> thrownAt(Site site) {
        if (site.writtenInstruction() instanceof MethodInsnNode call) {
            MethodNode callee = classes.declarationOf(call);
            return callee == null ? null : callee.exceptions;
        } else if (Instructions.previous(site.instruction()) instanceof MethodInsnNode made
                && made.name.equals("<init>")) {
            return List.of(made.owner);
        }
        return null;
    }
}
