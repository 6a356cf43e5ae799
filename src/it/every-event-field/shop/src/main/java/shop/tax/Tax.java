package shop.tax;

/** Its package has no test class, so its suggested test needs a new file. */
public class Tax {
    public static int on(int net) {
        return net / 5;
    }
}
