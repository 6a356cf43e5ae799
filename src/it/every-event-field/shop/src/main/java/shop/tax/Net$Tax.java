package shop.tax;

/** Its package has no test class, so its suggested test needs a new file. It is not nested. */
public class Net$Tax {
    public static int on(int net) {
        return net / 5;
    }
}
