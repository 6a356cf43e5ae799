package shop;

import java.util.List;

/** Its tests check each result, but loosely. */
public class Values {
    public int total(int price, int count) {
        // because not-asserted-value: ValuesTest#positive checks only `assertTrue(total > 0)`
        return price * count;
    }

    public String receipt(int paid, int price) {
        // because not-asserted-value: assertNotNull(values.receipt(50, 20))
        int change = paid - price;
        return "Change: " + change;
    }

    public List<Integer> instalments(int price) {
        // because not-asserted-value: hasSize(2)
        int half = price / 2;
        return List.of(half, half);
    }

    public void refuse(boolean closed) {
        // because not-asserted-value: exact class and message
        throw closed ? new IllegalStateException("closed") : new SecurityException("unknown");
    }
}
