package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Says how a test could take down the call that a mutant removes, changes or decides on: in an
 * object or a lambda that the code is given, or in a method that is left empty for subclasses. What
 * else an object calls on itself is its own affair.
 */
final class UnseenCalls {
    private static final int MOST_HOLDERS = 2;

    private final Hierarchy types;
    private final Site site;
    private final Optional<MethodInsnNode> next;

    UnseenCalls(Hierarchy types, Site site) {
        this.types = types;
        this.site = site;
        this.next =
                Stream.iterate(site.instruction(), at -> at != null, AbstractInsnNode::getNext)
                        .filter(
                                at ->
                                        at.getOpcode() == Opcodes.INVOKEVIRTUAL
                                                || at.getOpcode() == Opcodes.INVOKEINTERFACE)
                        .map(MethodInsnNode.class::cast)
                        .filter(call -> call.desc.endsWith(")V"))
                        .findFirst();
    }

    /** Whether the mutant removes the call of an empty method, which only a subclass can see. */
    boolean removesEmptyCall() {
        return next.filter(call -> call == site.instruction())
                .filter(this::callsEmptyMethod)
                .isPresent();
    }

    /** The ways that these scripts allow. */
    List<NotedCall> in(List<Script> scripts) {
        List<ScriptStep> steps =
                scripts.stream().flatMap(script -> script.steps().stream()).toList();
        return Stream.concat(
                        next.stream()
                                .flatMap(
                                        call ->
                                                steps.stream()
                                                        .flatMap(step -> overriding(step, call))),
                        steps.stream().flatMap(this::lambdas))
                .distinct()
                .limit(MOST_HOLDERS)
                .toList();
    }

    private Stream<NotedCall> lambdas(ScriptStep step) {
        return step.arguments().stream()
                .flatMap(
                        argument ->
                                argument instanceof Value.LambdaOf lambda
                                                && lambda.answer().isEmpty()
                                        ? Stream.of(lambda.type())
                                        : Stream.empty())
                .flatMap(
                        type ->
                                types.functionOf(type).stream()
                                        .map(Member::method)
                                        .map(
                                                method ->
                                                        new NotedCall(
                                                                type,
                                                                true,
                                                                method.name,
                                                                method.desc)));
    }

    private Stream<NotedCall> overriding(ScriptStep step, MethodInsnNode call) {
        Type called = Type.getObjectType(call.owner);
        return step.constructs()
                        && types.fits(step.owner(), called)
                        && canOverride(step.owner(), call)
                ? Stream.of(new NotedCall(step.owner(), false, call.name, call.desc))
                : Stream.empty();
    }

    private boolean canOverride(Type holder, MethodInsnNode call) {
        ClassNode node = types.find(holder.getInternalName());
        return node != null
                && node.signature == null
                && (node.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_PUBLIC
                && method(node.name, call)
                        .filter(method -> method.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED))
                        .filter(
                                method ->
                                        !method.is(Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC)
                                                && method.method().signature == null)
                        .filter(
                                method ->
                                        !types.isSubtype(node.name, site.owner().node().name)
                                                || callsEmptyMethod(call))
                        .isPresent();
    }

    private Optional<Member> method(String owner, MethodInsnNode call) {
        return types.resolve(owner, call.name, call.desc).stream().findFirst();
    }

    private boolean callsEmptyMethod(MethodInsnNode call) {
        return method(call.owner, call)
                .filter(
                        method ->
                                types.inProject(method.owner().name)
                                        && Instructions.in(method.method()).count() == 1)
                .isPresent();
    }
}
