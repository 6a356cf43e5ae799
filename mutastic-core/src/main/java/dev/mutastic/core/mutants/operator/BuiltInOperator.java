package dev.mutastic.core.mutants.operator;

/** An operator whose id and description are fixed. */
abstract class BuiltInOperator implements Operator {
    private final String id;
    private final String description;

    BuiltInOperator(String id, String description) {
        this.id = id;
        this.description = description;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String description() {
        return description;
    }
}
