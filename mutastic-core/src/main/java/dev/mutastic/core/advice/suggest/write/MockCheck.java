package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.stream.Collectors;

/** Checks with Mockito how often a mock got a call, or gives it an answer. */
record MockCheck(Language language) {
    private static final String MOCKITO = "org/mockito/Mockito";
    private static final String MATCHERS = "org/mockito/ArgumentMatchers";

    /** Takes the one step and the counts of a {@link ChangedValue#countsCalls} difference. */
    String write(String mock, Difference difference) {
        int times =
                difference.today() instanceof StepOutcome.Returned returned
                                && returned.value() instanceof Value.Literal count
                        ? (Integer) count.value()
                        : 1;
        String mode =
                times == 1
                        ? ""
                        : ", "
                                + (times == 0
                                        ? mockito("never", "")
                                        : mockito("times", String.valueOf(times)));
        return mockito("verify", mock + mode) + "." + call(difference.script().last()) + ";";
    }

    /** The statement that tells a mock what to return. */
    String answer(String mock, ScriptStep step, String value) {
        String call = "(" + mock + "." + call(step) + ")";
        return (language.scope().imports().gives("org.mockito.BDDMockito", "given")
                        ? "given" + call + ".willReturn("
                        : language.scope().method(MOCKITO, "when") + call + ".thenReturn(")
                + value
                + ");";
    }

    /** The call without its receiver. Mockito takes either no matcher, or one for each argument. */
    String call(ScriptStep step) {
        ValueSource values = Chain.of(Expression.NULL, List.of(), language).values();
        boolean exact = step.arguments().stream().noneMatch(Value.ResultOf.class::isInstance);
        return step.arguments().stream()
                .map(
                        argument -> {
                            if (argument instanceof Value.ResultOf) {
                                return mockito("any", "");
                            }
                            String text = values.expected(argument).text();
                            return exact ? text : mockito("eq", text);
                        })
                .collect(Collectors.joining(", ", step.name() + "(", ")"));
    }

    private String mockito(String method, String arguments) {
        boolean matcher =
                language.scope().imports().gives(NamesInScope.dotted(MATCHERS), method)
                        && !language.scope().types().methods(MATCHERS, method).isEmpty();
        return language.scope().method(matcher ? MATCHERS : MOCKITO, method)
                + "("
                + arguments
                + ")";
    }
}
