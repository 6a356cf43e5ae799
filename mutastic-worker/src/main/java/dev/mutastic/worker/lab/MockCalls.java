package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import dev.mutastic.worker.trace.InlineMocks;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Asks Mockito for the calls that a mock got. */
final class MockCalls {
    private final InlineMocks inline = new InlineMocks();
    private final Spelling spelling = new Spelling(other -> null);

    boolean isMock(Object value) {
        return value.getClass().getName().contains("$MockitoMock$") || inline.has(value);
    }

    /** In their order. An argument that is no plain value is given as the mock's own term. */
    List<Call> of(Object mock, Term self) {
        List<Call> calls = new ArrayList<>();
        try {
            ClassLoader tests = Thread.currentThread().getContextClassLoader();
            Method details =
                    Class.forName("org.mockito.Mockito", false, tests)
                            .getMethod("mockingDetails", Object.class);
            Class<?> invocation =
                    Class.forName("org.mockito.invocation.InvocationOnMock", false, tests);
            Object all =
                    details.getReturnType()
                            .getMethod("getInvocations")
                            .invoke(details.invoke(null, mock));
            for (Object each : (Collection<?>) all) {
                Method method = (Method) invocation.getMethod("getMethod").invoke(each);
                Object[] arguments = (Object[]) invocation.getMethod("getArguments").invoke(each);
                if (!method.isVarArgs()) {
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
