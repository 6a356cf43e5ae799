package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import dev.mutastic.worker.trace.InlineMocks;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks Mockito for the calls that a mock got. */
final class MockCalls {
    private final InlineMocks inline = new InlineMocks();
    private final Spelling spelling = new Spelling(other -> null);

    boolean isMock(Object value) {
        return value.getClass().getName().contains("$MockitoMock$") || inline.has(value);
    }

    /** In their order. An argument that is no plain value is given as the mock's own term. */
    List<Call> of(Object mock, Term self) {
        return calls(mock, self, true);
    }

    /** Those to which it gave Mockito's default, as no test told it an answer. */
    List<Call> unanswered(Object mock) {
        return calls(mock, Term.result(0), false);
    }

    /** Tells the mock to answer a call with a literal, or with an array of one. */
    void answer(Object mock, Call call, Term term, ClassesCopy side)
            throws ReflectiveOperationException {
        Method method = (Method) side.member(call);
        Object answer;
        if (term.kind == Term.Kind.ARRAY) {
            answer = Array.newInstance(method.getReturnType().getComponentType(), 1);
            Array.set(answer, 0, term.elements.get(0).value());
        } else {
            answer = term.value();
        }
        Class<?> mockito = load("org.mockito.Mockito");
        Method doReturn = mockito.getMethod("doReturn", Object.class);
        doReturn.getReturnType()
                .getMethod("when", Object.class)
                .invoke(doReturn.invoke(null, answer), mock);
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Term argument : call.arguments) {
            if (argument.kind == Term.Kind.RESULT) {
                arguments.add(mockito.getMethod("any").invoke(null));
            } else {
                Object value =
                        argument.kind == Term.Kind.CONSTANT
                                ? side.constant(argument)
                                : argument.value();
                mockito.getMethod("eq", Object.class).invoke(null, value);
                arguments.add(value);
            }
        }
        method.invoke(mock, arguments.toArray());
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
    }

    private List<Call> calls(Object mock, Term self, boolean answeredToo) {
        List<Call> calls = new ArrayList<>();
        try {
            Method details = load("org.mockito.Mockito").getMethod("mockingDetails", Object.class);
            Class<?> invocation = load("org.mockito.invocation.Invocation");
            Object all =
                    details.getReturnType()
                            .getMethod("getInvocations")
                            .invoke(details.invoke(null, mock));
            for (Object each : (Collection<?>) all) {
                Method method = (Method) invocation.getMethod("getMethod").invoke(each);
                Object[] arguments = (Object[]) invocation.getMethod("getArguments").invoke(each);
                if (!method.isVarArgs()
                        && (answeredToo || invocation.getMethod("stubInfo").invoke(each) == null)) {
                    calls.add(call(method, arguments, self));
                }
            }
        } catch (ReflectiveOperationException | LinkageError anotherMockito) {
            calls.clear();
        }
        return calls;
    }

    private Call call(Method method, Object[] arguments, Term self) {
        List<Term> terms = new ArrayList<>();
        for (Object argument : arguments) {
            Term term = spelling.of(argument);
            terms.add(
                    term != null
                                    && (term.kind == Term.Kind.LITERAL
                                            || term.kind == Term.Kind.CONSTANT)
                            ? term
                            : self);
        }
        return Call.of(
                Descriptors.of(method.getDeclaringClass()),
                method.getName(),
                Descriptors.of(method),
                self,
                terms);
    }
}
