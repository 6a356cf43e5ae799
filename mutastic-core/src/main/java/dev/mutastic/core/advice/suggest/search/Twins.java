package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.List;

/** Two objects of a kind that a script's last call compares. */
record Twins(SearchMaterial material) {
    private static final int MOST_CONSTANTS = 3;

    /** Two objects that are compared should differ in the one thing that matters. */
    List<Script> closer(Script script) {
        List<Integer> twins = in(script);
        List<Script> found = new ArrayList<>();
        for (int side = 0; side < twins.size(); side++) {
            int at = twins.get(side);
            ScriptStep model = script.steps().get(twins.get(1 - side));
            if (Scripts.leaves(model).stream().anyMatch(ResultOf.class::isInstance)) {
                continue;
            }
            ScriptStep own = script.steps().get(at);
            for (int i = 0; i < model.arguments().size(); i++) {
                List<Value> others = new ArrayList<>(others(model.arguments().get(i)));
                if (isSameCall(own, model)) {
                    others.add(own.arguments().get(i));
                }
                for (Value other : others) {
                    ScriptStep twin = Scripts.withArgument(model, i, other);
                    found.add(
                            PlainerScripts.replacing(script, at, List.of(twin), new ResultOf(at)));
                }
            }
        }
        return found;
    }

    /** The steps that make the last call's receiver and its one argument, if they are of a kind. */
    static List<Integer> in(Script script) {
        ScriptStep last = script.last();
        return last.receiver() instanceof ResultOf self
                        && last.arguments().size() == 1
                        && last.arguments().get(0) instanceof ResultOf other
                        && !self.equals(other)
                        && !Hierarchy.isReference(last.result())
                        && script.steps()
                                .get(self.step())
                                .result()
                                .equals(script.steps().get(other.step()).result())
                ? List.of(self.step(), other.step())
                : List.of();
    }

    static boolean isSameCall(ScriptStep one, ScriptStep other) {
        return one.name().equals(other.name()) && one.descriptor().equals(other.descriptor());
    }

    private List<Value> others(Value value) {
        Number number = Numbers.in(value);
        if (value instanceof Value.Constant constant) {
            return material.api().constantsOf(constant.type()).stream()
                    .limit(MOST_CONSTANTS)
                    .toList();
        } else if (number != null && value instanceof Literal literal) {
            return Numbers.around(number).stream()
                    .skip(1)
                    .<Value>map(each -> Numbers.as(Numbers.typeOf(literal), each))
                    .toList();
        }
        return value instanceof Literal literal && literal.value() instanceof String
                ? List.of(new Literal("a"), new Literal("b"))
                : PlainerValues.of(value);
    }
}
