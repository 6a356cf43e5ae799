package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.worker.lab.HeldValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Has one test method pass its arguments, and the first values of its variables, through the
 * worker, which may put others in their place. What it adds never branches.
 */
final class InputHooks {
    private static final Pattern OF_TESTING =
            Pattern.compile(
                    "(org/(junit|testng|assertj|hamcrest|mockito|easymock|jmock)|junit|io/(mockk|kotest)"
                            + "|com/google/common/truth)/.*");

    /** The compiler makes these calls where the source has none. */
    private static final Pattern IMPLICIT =
            Pattern.compile(
                    "java/lang/(StringBuilder\\.(<init>|append)|(Boolean|Byte|Character|Short|Integer|Long|Float|Double)\\.(valueOf|\\w+Value))");

    private final SpotNumbers<InputPlace> numbers;
    private final MethodNode method;
    private final Map<String, Integer> calls = new HashMap<>();

    InputHooks(SpotNumbers<InputPlace> numbers, MethodNode method) {
        this.numbers = numbers;
        this.method = method;
    }

    /** Whether it is a call that the test makes for what it does, rather than to check or mock. */
    static boolean isOfTheScenario(MethodInsnNode call) {
        return !isOfTesting(call.owner) && !isImplicit(call);
    }

    static boolean isOfTesting(String type) {
        return OF_TESTING.matcher(type).matches();
    }

    private static boolean isImplicit(MethodInsnNode call) {
        return IMPLICIT.matcher(call.owner + "." + call.name).matches();
    }

    /** It must be given every call of the method, in order. Gives the number of the call itself. */
    int addBefore(MethodInsnNode call) {
        String name =
                call.name.equals("<init>") ? call.owner.replaceFirst(".*[/$]", "") : call.name;
        int ordinal = isImplicit(call) ? -1 : calls.merge(name, 1, Integer::sum) - 1;
        ScriptStep step =
                new ScriptStep(
                        Type.getObjectType(call.owner), call.name, call.desc, null, List.of());
        Type[] types = Type.getArgumentTypes(call.desc);
        // What a mock is told to return is an input too.
        if (types.length > 0 && (isOfTheScenario(call) || call.name.endsWith("Return"))) {
            Consumer<HookCalls> pass =
                    out -> {
                        for (int i = types.length - 1; i >= 0; i--) {
                            out.keep(types[i], i);
                        }
                        for (int i = 0; i < types.length; i++) {
                            out.recall(types[i], i);
                            give(
                                    out,
                                    new InputPlace(
                                            InputPlace.Kind.ARGUMENT,
                                            name,
                                            ordinal,
                                            i,
                                            types[i],
                                            step));
                        }
                    };
            method.instructions.insertBefore(call, HookCalls.write(method, HeldValues.class, pass));
        }
        return numbers.of(
                new InputPlace(InputPlace.Kind.CALL, name, ordinal, 0, Type.VOID_TYPE, step));
    }

    /** Comes before anything else is added, as it looks for the store that starts each variable. */
    void addToVariables() {
        List<LocalVariableNode> locals =
                method.localVariables == null ? List.of() : method.localVariables;
        for (LocalVariableNode local : locals) {
            Type type = Type.getType(local.desc);
            if ((type.getSort() < Type.ARRAY || type.equals(Type.getType(String.class)))
                    && locals.stream().filter(each -> each.name.equals(local.name)).count() == 1
                    && local.start.getPrevious() instanceof VarInsnNode store
                    && store.var == local.index
                    && store.getOpcode() == type.getOpcode(Opcodes.ISTORE)) {
                InputPlace place =
                        new InputPlace(InputPlace.Kind.VARIABLE, local.name, 0, 0, type, null);
                method.instructions.insertBefore(
                        store, HookCalls.write(method, HeldValues.class, out -> give(out, place)));
            }
        }
    }

    /** Shows each object that starts a variable, as it may be a mock. */
    void meetVariables() {
        List<LocalVariableNode> locals =
                method.localVariables == null ? List.of() : method.localVariables;
        for (LocalVariableNode local : locals) {
            if (local.start.getPrevious() instanceof VarInsnNode store
                    && store.var == local.index
                    && store.getOpcode() == Opcodes.ASTORE) {
                method.instructions.insertBefore(store, meet(local.name, HookCalls::dup));
            }
        }
    }

    /** The code that shows the object of a field or a variable. */
    InsnList meet(String name, Consumer<HookCalls> load) {
        return HookCalls.write(
                method,
                HeldValues.class,
                out -> {
                    load.accept(out);
                    out.push(numbers.of(InputPlace.ofMock(name)));
                    out.push(method.name);
                    out.tell("meet");
                });
    }

    private void give(HookCalls out, InputPlace place) {
        if (place.type().getSort() != Type.ARRAY) {
            out.valueOf(place.type());
            out.push(numbers.of(place));
            out.push(method.name);
            out.tell("give");
            out.unbox(place.type());
        }
    }
}
