package cases;

public final class Tickets {
    private Tickets() {}

    public static boolean hasPredecessor(long id) {
        return id > 1; // expect: boundary caught [> -> >=]
    }
}
