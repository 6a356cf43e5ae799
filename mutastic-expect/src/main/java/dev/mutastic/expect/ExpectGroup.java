package dev.mutastic.expect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks several fields of one object, and reports every mismatch at once. For use by one thread.
 *
 * <pre>{@code
 * ExpectGroup.of("order")
 *         .field("id", order.id(), 7)
 *         .field("status", order.status(), "FILLED")
 *         .check();
 * }</pre>
 */
public final class ExpectGroup {
    private final String name;
    private final List<String> mismatches = new ArrayList<>();
    private int fields;

    /**
     * Starts a group with no fields.
     *
     * @param name what the failure message calls the object
     */
    public ExpectGroup(String name) {
        this.name = Objects.requireNonNull(name, "The group's name is null");
    }

    /** The same as the constructor. */
    public static ExpectGroup of(String name) {
        return new ExpectGroup(name);
    }

    /**
     * Compares the values now, and keeps a mismatch for {@link #check()}. Boxed numbers are
     * compared by value whatever their types, arrays by their elements, and the rest by {@code
     * equals}.
     *
     * @return this group
     */
    public ExpectGroup field(String name, @Nullable Object actual, @Nullable Object expected) {
        Objects.requireNonNull(name, "The field's name is null");
        fields++;
        if (!Values.match(actual, expected)) {
            mismatches.add(name + ": " + Values.contrast(actual, expected));
        }
        return this;
    }

    /**
     * Ends the group. Without this call no mismatch fails the test.
     *
     * @throws AssertionError if any field differed; its message lists them all
     */
    public void check() {
        if (!mismatches.isEmpty()) {
            String count =
                    mismatches.size() + " of " + fields + (fields == 1 ? " field" : " fields");
            throw new AssertionError(
                    name + ": " + count + " did not match\n  " + String.join("\n  ", mismatches));
        }
    }
}
