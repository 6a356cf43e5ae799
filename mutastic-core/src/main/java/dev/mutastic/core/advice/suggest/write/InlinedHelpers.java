package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.source.CallText;
import dev.mutastic.core.mutants.source.MethodText;
import dev.mutastic.core.mutants.source.VariedMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes a test's helpers out in a copy of it, so that it can check what a call in one of them
 * gives. The class file says which overload each call means.
 *
 * @param texts finds a method of the class by its name and one of its lines
 */
record InlinedHelpers(ClassNode owner, BiFunction<String, Integer, Optional<MethodText>> texts) {
    private static final int DEEPEST = 3;

    /** A call that a method makes. */
    private record Hop(MethodNode from, String name, int line, int ordinal) {}

    /** Throws {@link Unwritable} if the test does not come to the spot by plain calls. */
    VariedCopy upTo(ValuePlace spot, String test) {
        List<Hop> hops =
                owner.methods.stream()
                        .filter(method -> method.name.equals(test))
                        .map(method -> hops(method, spot, DEEPEST))
                        .filter(found -> found.size() > 1)
                        .findFirst()
                        .orElseThrow(() -> new Unwritable(spot.method()));
        MethodText copy = textOf(hops.get(0));
        int index = indexOf(hops.get(0));
        for (Hop hop : hops.subList(1, hops.size())) {
            CallText call = copy.calls().get(index);
            copy =
                    VariedMethod.of(copy)
                            .filter(varied -> varied.endWithBodyOf(textOf(hop), call))
                            .flatMap(VariedMethod::text)
                            .orElseThrow(() -> new Unwritable(call.name()));
            // The helper's calls take the place of the call of it.
            index += indexOf(hop);
        }
        return VariedCopy.atCall(copy, index, spot);
    }

    /** The calls from the method to the spot, which is the last; none if it does not lead there. */
    private List<Hop> hops(MethodNode method, ValuePlace spot, int depth) {
        Map<String, Integer> calls = new HashMap<>();
        int line = 0;
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at instanceof MethodInsnNode call) {
                Hop hop =
                        new Hop(
                                method,
                                call.name,
                                line,
                                calls.merge(line + call.name, 1, Integer::sum) - 1);
                if (method.name.equals(spot.method())
                        && hop.equals(new Hop(method, spot.name(), spot.line(), spot.ordinal()))) {
                    return List.of(hop);
                }
                MethodNode helper =
                        depth > 0 && call.owner.equals(owner.name)
                                ? Methods.find(owner, call.name, call.desc)
                                : null;
                List<Hop> rest = helper == null ? List.of() : hops(helper, spot, depth - 1);
                if (!rest.isEmpty()) {
                    return Stream.concat(Stream.of(hop), rest.stream()).toList();
                }
            }
        }
        return List.of();
    }

    private MethodText textOf(Hop hop) {
        return texts.apply(hop.from().name, hop.line())
                .orElseThrow(() -> new Unwritable(hop.from().name));
    }

    private int indexOf(Hop hop) {
        MethodText method = textOf(hop);
        return method.calls()
                .indexOf(
                        method.call(hop.name(), hop.line(), hop.ordinal())
                                .orElseThrow(() -> new Unwritable(hop.name())));
    }
}
