package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import java.util.List;
import java.util.Map;

/** Accessors called one on another, from a value that a test has. It takes no statement. */
record Chain(Expression last, ValueSource values) implements Checked {
    /** Throws {@link Unwritable} if the class cannot make the calls. */
    static Chain of(Expression start, List<ScriptStep> steps, Language language) {
        ValueSource values =
                new ValueSource(
                        language,
                        new VariableNames(),
                        step -> {
                            throw new Unwritable("an object that the test does not name");
                        },
                        statement -> {
                            throw new Unwritable(statement);
                        });
        CallWriter calls = new CallWriter(language, values, false);
        Expression last = start;
        for (int i = 0; i < steps.size(); i++) {
            last =
                    calls.write(steps, i, Map.of(steps.get(i).receiver() == null ? 0 : -1, last))
                            .expression();
        }
        return new Chain(last, values);
    }

    @Override
    public Expression actual() {
        return last;
    }

    @Override
    public String describe(int step) {
        return last.text();
    }
}
