package cases;

public class Tariff {
    private static final Tariff STANDARD = new Tariff(false); // suggests: TARIFF.days()

    private final boolean express;

    private Tariff(boolean express) {
        this.express = express;
    }

    public static Tariff standard() {
        return STANDARD;
    }

    public int days() {
        return express ? 1 : 4;
    }
}
