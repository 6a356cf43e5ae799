package shop;

public class Carts {
    public static boolean limitIsBig() {
        return Cart.isBig(Integer.getInteger("limit"));
    }
}
