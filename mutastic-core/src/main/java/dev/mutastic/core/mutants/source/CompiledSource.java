package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What the class file knows of the source around a mutant, which a tree without types does not.
 *
 * @param path the node that the site was compiled from
 * @param calls those of the method and of the methods around it, by the nodes that they were
 *     compiled from
 */
record CompiledSource(
        JavaFile file,
        TreePath path,
        Site site,
        Map<Tree, MethodInsnNode> calls,
        ClassPath classes) {
    private static final Pattern UNBOXING =
            Pattern.compile("(boolean|byte|char|short|int|long|float|double)Value");

    /** Whether a call or a {@code new} does nothing but evaluate its operands and give a value. */
    boolean isHarmless(Tree node) {
        MethodInsnNode call = calls.get(node);
        return call != null && HarmlessCalls.include(site.owner(), call) && hasReceiver(node, call);
    }

    private boolean hasReceiver(Tree node, MethodInsnNode call) {
        if (node instanceof NewClassTree creation) {
            return creation.getEnclosingExpression() == null;
        }
        if (call.getOpcode() == Opcodes.INVOKESTATIC
                || !(((MethodInvocationTree) node).getMethodSelect()
                        instanceof MemberSelectTree select)) {
            return true;
        }
        ExpressionTree receiver = select.getExpression();
        // The JDK's harmless methods never return null.
        return Syntax.lastName(receiver).equals("this")
                || (isOfJdk(receiver) && isHarmless(receiver));
    }

    /** Whether a call may be to a method with type parameters of its own. */
    boolean isGeneric(Tree node) {
        String signature = signatureOf(node);
        return signature == null || signature.startsWith("<");
    }

    /** That of the method which a node calls, with any generic types; null if it is not found. */
    @Nullable String signatureOf(Tree node) {
        MethodInsnNode call = calls.get(node);
        MethodNode callee = call == null ? null : classes.declarationOf(call);
        return callee == null ? null : Objects.requireNonNullElse(callee.signature, callee.desc);
    }

    /** Whether a call is on an object of the JDK, from which its lambdas get their types. */
    boolean isOnJdkObject(Tree node) {
        MethodInsnNode call = calls.get(node);
        return call != null
                && isOfJdk(node)
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && !call.name.equals("<init>");
    }

    /** Whether a call only asks a string of the JDK something. */
    boolean asksString(Tree node) {
        MethodInsnNode call = calls.get(node);
        return call != null && call.owner.equals("java/lang/String") && !call.desc.endsWith(")V");
    }

    /** Whether a call only starts a stream of the JDK, or adds a stage to one. */
    boolean buildsStream(Tree node) {
        MethodInsnNode call = calls.get(node);
        return call != null
                && call.desc.matches(".*\\)Ljava/util/stream/\\w*Stream;")
                && call.owner.startsWith("java/util/");
    }

    private boolean isOfJdk(Tree node) {
        MethodInsnNode call = calls.get(node);
        return call != null && call.owner.startsWith("java/");
    }

    /** Whether the node's statement unboxes a value, which fails on {@code null}. */
    boolean unboxes() {
        if (Instructions.in(site.method()).noneMatch(this::isUnboxing)) {
            return false;
        }
        int first = file.linesOf(Syntax.holderOf(path).getLeaf()).first();
        JavaFile.Lines lines = new JavaFile.Lines(first, file.linesOf(path.getLeaf()).last());
        return Instructions.in(site.method())
                .anyMatch(at -> isUnboxing(at) && lines.contain(site.at(at).classLine()));
    }

    /** Whether the value that a {@code return} gives was just unboxed. */
    boolean unboxesResult() {
        return isUnboxing(Instructions.previous(site.instruction()));
    }

    private boolean isUnboxing(@Nullable AbstractInsnNode at) {
        return at instanceof MethodInsnNode call
                && call.owner.startsWith("java/lang/")
                && UNBOXING.matcher(call.name).matches()
                && !calls.containsValue(call);
    }

    Type returnType() {
        return Type.getReturnType(site.method().desc);
    }

    /** Whether no call can change what a name stands for: a local variable or a final field. */
    boolean isOutOfReach(String name) {
        MethodNode method = site.method();
        return site.owner().node().fields.stream()
                        .filter(field -> field.name.equals(name))
                        .anyMatch(field -> (field.access & Opcodes.ACC_FINAL) != 0)
                || Instructions.in(method)
                        .noneMatch(
                                at ->
                                        site.at(at).writtenInstruction()
                                                        instanceof FieldInsnNode read
                                                && read.name.equals(name));
    }

    /** Whether the file may no longer compile without this call or throw. */
    boolean feedsCatch() {
        return !site.method().tryCatchBlocks.isEmpty()
                && new CheckedCatches(classes).need(site, file.linesOf(path.getLeaf()));
    }
}
