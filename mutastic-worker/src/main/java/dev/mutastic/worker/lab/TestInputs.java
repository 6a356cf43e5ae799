package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import dev.mutastic.worker.protocol.Variation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments, variables and calls of a running test method: it notes them, and changes one. */
final class TestInputs {
    private final ClassesCopy side;
    private final @Nullable Variation change;
    private final Spelling spelling = new Spelling(other -> null);
    private final Map<Integer, Variation> given = new LinkedHashMap<>();
    private final MockCalls mockito = new MockCalls();
    private final Map<Integer, Object> mocks = new LinkedHashMap<>();
    private int beforeMutant;

    TestInputs(ClassesCopy side, @Nullable Variation change) {
        this.side = side;
        this.change = change;
    }

    /** What the test is to use in place of this value. */
    @Nullable Object give(int spot, @Nullable Object value) throws ReflectiveOperationException {
        boolean plain = value == null || Term.isLiteral(value) || value instanceof Enum;
        note(spot, plain ? spelling.of(value) : null);
        Term other = change != null && change.spot == spot ? change.value : null;
        if (other == null) {
            return value;
        } else if (other.kind == Term.Kind.CONSTANT) {
            return side.constant(other);
        }
        return other.kind == Term.Kind.LITERAL ? other.value() : null;
    }

    /** Makes the call once beforehand, if that is the change. False if that went wrong. */
    boolean call(int spot, @Nullable Object receiver, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        note(spot, null);
        if (change == null || change.spot != spot || change.repeated == null) {
            return true;
        }
        try {
            ((Method) side.member(change.repeated)).invoke(receiver, arguments);
            return true;
        } catch (InvocationTargetException e) {
            return false;
        }
    }

    /** Notes the object if it is a mock, and gives it one more answer if that is the change. */
    void meet(int spot, Object value) throws ReflectiveOperationException {
        if (!mockito.isMock(value)) {
            return;
        }
        mocks.putIfAbsent(spot, value);
        if (change != null
                && change.spot == spot
                && change.stubbed != null
                && change.value != null) {
            mockito.answer(value, change.stubbed, change.value, side);
        }
    }

    /** The calls that the mocks got, and had been given no answer for. */
    List<Variation> unanswered() {
        List<Variation> found = new ArrayList<>();
        mocks.forEach(
                (spot, mock) -> {
                    for (Call call : mockito.unanswered(mock)) {
                        Variation input = new Variation();
                        input.spot = spot;
                        input.stubbed = call;
                        found.add(input);
                    }
                });
        return found;
    }

    /** The mutated code has run since the last input. */
    void reachedMutant() {
        beforeMutant = given.size();
    }

    /** Those that came before the mutant last ran. */
    List<Variation> bearingOnMutant() {
        return new ArrayList<>(new ArrayList<>(given.values()).subList(0, beforeMutant));
    }

    private void note(int spot, @Nullable Term value) {
        Variation input = new Variation();
        input.spot = spot;
        input.value = value;
        given.putIfAbsent(spot, input);
    }
}
