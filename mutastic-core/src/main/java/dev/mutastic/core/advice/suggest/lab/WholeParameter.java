package dev.mutastic.core.advice.suggest.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A parameter that takes whole numbers.
 *
 * @param key what a transcript knows it by
 * @param name as in the source, or {@code arg0} and so on if the class file does not say
 */
record WholeParameter(String key, String name, int slot, Type type) {
    private static final Set<Integer> WHOLE = Set.of(Type.BYTE, Type.SHORT, Type.INT, Type.LONG);

    static List<WholeParameter> of(ClassNode owner, MethodNode method) {
        List<WholeParameter> found = new ArrayList<>();
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        Type[] types = Type.getArgumentTypes(method.desc);
        for (int i = 0; i < types.length; slot += types[i++].getSize()) {
            if (WHOLE.contains(types[i].getSort())) {
                found.add(
                        new WholeParameter(
                                owner.name + "." + method.name + method.desc + i,
                                name(method, slot).orElse("arg" + i),
                                slot,
                                types[i]));
            }
        }
        return found;
    }

    private static Optional<String> name(MethodNode method, int slot) {
        return Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(local -> local.index == slot)
                .map(local -> local.name)
                .findFirst();
    }
}
