package shop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Its tests check what each method returns, and not what else it does. */
public class Effects {
    private final List<String> sold = new ArrayList<>();
    private int takings;

    public int charge(int price) {
        // because unobserved-side-effect: `Effects.getTakings()`
        takings += price;
        return price;
    }

    public String sell(String item) {
        // because unobserved-side-effect: `Effects.sold()`
        sold.add(item);
        return item;
    }

    public String ship(String item, Consumer<String> courier) {
        // because unobserved-side-effect: accept
        courier.accept(item);
        return item;
    }

    public int getTakings() {
        return takings;
    }

    public List<String> sold() {
        return sold;
    }
}
