package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssertTree;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells what a tool has added to the classes of a Java file after they were compiled: a weaver, an
 * entity enhancer or a coverage tool. No tool is known by name. Code is the user's if it can be
 * traced to the source.
 */
final class WovenCode {
    /** What compilers declare and call, though the source does not say so. */
    private static final Pattern IMPLIED =
            Pattern.compile(
                    "values|valueOf|toString|hashCode|equals|close|addSuppressed|arraycopy|requireNonNull|TYPE|(access|lambda|this|val)\\$.*|(ENUM)?\\$(values|VALUES|SWITCH_TABLE\\$.*|SwitchMap\\$.*|assertionsDisabled|closeResource|deserializeLambda\\$)");

    /** What Lombok declares and calls. {@link Declarations#lacks} finds its members. */
    private static final Pattern OF_LOMBOK =
            Pattern.compile(
                    "(?!pc[A-Z])[a-zA-Z][\\w]*|\\$default\\$.*|\\$(lock|LOCK)|.*\\$(set|value)|\\$fillValues.*");

    private final JavaFile file;
    private final Bodies bodies;
    private final Map<CompiledClass, OriginFinder> finders = new IdentityHashMap<>();

    WovenCode(JavaFile file) {
        this.file = file;
        this.bodies = new Bodies(file);
    }

    /** Whether the classes declare or use a name that neither the text nor a compiler explains. */
    static boolean isIn(Collection<CompiledClass> classes, String text) {
        Words words = new Words(text);
        boolean lombok = text.contains("lombok.");
        Predicate<String> foreign =
                name ->
                        words.lack(name)
                                && !IMPLIED.matcher(name).matches()
                                && !(lombok && OF_LOMBOK.matcher(name).matches());
        for (CompiledClass type : classes) {
            for (MethodNode method : type.node().methods) {
                // A bridge may repeat a method of a superclass that is not public.
                if ((method.access & Opcodes.ACC_BRIDGE) == 0 && foreign.test(method.name)) {
                    return true;
                }
                for (AbstractInsnNode at =
                                Methods.isSynthetic(method) ? null : method.instructions.getFirst();
                        at != null;
                        at = at.getNext()) {
                    String name = nameUsedBy(at);
                    if (name != null && foreign.test(name)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Whether the source has something that the mutant is a change to. */
    boolean isWritten(Mutant mutant) {
        Site first = mutant.site();
        if (!first.isInCode()) {
            return true;
        }
        if (mutant.wording().change() instanceof SourceChange.EmptyMethod) {
            return !bodies.candidatesFor(first.owner(), first.method()).isEmpty()
                    && !wrapsMovedBody(first);
        }
        OriginFinder finder =
                finders.computeIfAbsent(
                        first.owner(), owner -> new OriginFinder(file, bodies, owner));
        return mutant.copies().stream()
                .map(Mutant.Copy::site)
                .filter(site -> site.owner() == first.owner() && !joinsReturns(site))
                .map(site -> finder.originOf(site.method(), site.instruction()))
                .anyMatch(
                        origin ->
                                origin != null
                                        && origin.role() != SourceOrigin.Role.PLUMBING
                                        && !isInAssert(origin));
    }

    /** The rule that skips an {@code assert} may not know it with other code put in between. */
    private static boolean isInAssert(SourceOrigin origin) {
        return StreamSupport.stream(origin.path().spliterator(), false)
                .anyMatch(AssertTree.class::isInstance);
    }

    /**
     * Other calls that give a value are left out, as compilers add many: {@code intValue}, {@code
     * next}.
     */
    private static @Nullable String nameUsedBy(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return call.getOpcode() == Opcodes.INVOKESTATIC || call.desc.endsWith(")V")
                    ? call.name
                    : null;
        }
        return instruction instanceof FieldInsnNode field ? field.name : null;
    }

    private static boolean wrapsMovedBody(Site site) {
        return site.owner().node().methods.stream()
                .anyMatch(
                        other ->
                                other != site.method()
                                        && Weaving.declared(site.owner(), other) == site.method());
    }

    /** To run code after a method, a weaver leads all its returns to one, which is none of them. */
    private static boolean joinsReturns(Site site) {
        return Instructions.returnsValue(site.opcode())
                && site.operand(0) instanceof VarInsnNode load
                && Locals.name(site.method(), load.var, load) == null
                && site.flow().operands(load).get(0).stream()
                                .map(store -> site.at(store).line())
                                .distinct()
                                .count()
                        > 1;
    }
}
