package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Skips the size in {@code new ArrayList<>(n + 1)}, {@code ensureCapacity}, and what is passed for
 * a parameter named like {@code initialCapacity}. A bound stays.
 */
final class CapacityHintRule extends PatternRule {
    private static final Pattern GROWS =
            Pattern.compile(
                    "java/lang/String(Builder|Buffer)"
                            + "|java/io/(ByteArrayOutputStream|StringWriter|CharArrayWriter)"
                            + "|java/util/(ArrayList|ArrayDeque|Vector|Hashtable|PriorityQueue"
                            + "|(Linked|Identity|Weak|concurrent/Concurrent)?Hash(Map|Set))"
                            + "|io/netty/buffer/(ByteBuf|ByteBufAllocator|Unpooled)");
    private static final Set<String> HINTS =
            Set.of("ensureCapacity", "trimToSize", "ensureWritable");
    private static final Pattern FACTORY =
            Pattern.compile("new(Linked|Weak)?Hash(Map|Set)|buffer|(heap|direct|io)Buffer");
    private static final Pattern PARAMETER =
            Pattern.compile(
                    "(initial|expected|estimated)Capacity|estimated(Size|Length)|(size|capacity|length)Hint");

    private static final Pattern BUFFER_SIZE = Pattern.compile("buf(fer)?[Ss]ize");

    CapacityHintRule() {
        super(SkipKind.ARID, "capacity hint");
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> hints =
                Feeders.calls(
                        site,
                        call -> HINTS.contains(call.name) && GROWS.matcher(call.owner).matches());
        List<AbstractInsnNode> sized = Feeders.calls(site, call -> isSized(site, call));
        List<AbstractInsnNode> ends = new ArrayList<>(hints);
        ends.addAll(sized);
        for (AbstractInsnNode at : site.method().instructions) {
            if (at instanceof MethodInsnNode call
                    && call.desc.contains("I)")
                    && sizesABuffer(site, call)) {
                int last =
                        Type.getArgumentCount(call.desc)
                                - (call.getOpcode() == Opcodes.INVOKESTATIC ? 1 : 0);
                ends.addAll(Feeders.makers(site.at(call), last));
            }
        }
        Set<AbstractInsnNode> found = Feeders.of(site, ends, at -> Helpers.isPure(site, at));
        sized.forEach(found::remove);
        return found;
    }

    /** Whether all that the call is given is a first size. */
    private static boolean isSized(Site site, MethodInsnNode call) {
        if (!call.desc.startsWith("(I)") && !call.desc.equals("(IF)V")) {
            return false;
        } else if (call.name.endsWith("WithExpectedSize")
                || call.name.endsWith("ListWithCapacity")) {
            return true;
        }
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        if (callee == null) {
            return (call.name.equals("<init>") || FACTORY.matcher(call.name).matches())
                    && GROWS.matcher(call.owner).matches();
        }
        MethodNode method = callee.method();
        String name =
                Locals.name(method, Methods.isStatic(method) ? 0 : 1, callee.start().instruction());
        return name != null && PARAMETER.matcher(name).matches();
    }

    /**
     * Whether the last argument is the size of the buffer through which a stream is read or
     * written.
     */
    private static boolean sizesABuffer(Site site, MethodInsnNode call) {
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        if (callee == null) {
            return call.name.equals("<init>") && call.owner.startsWith("java/io/Buffered");
        }
        MethodNode method = callee.method();
        int slot =
                (Type.getArgumentsAndReturnSizes(method.desc) >> 2)
                        - (Methods.isStatic(method) ? 2 : 1);
        String name = Locals.name(method, slot, callee.start().instruction());
        return name != null
                && BUFFER_SIZE.matcher(name).matches()
                && call.desc.contains("Ljava/io/");
    }
}
