package cases;

public final class Session {
    private Session() {}

    public static int weight(int a, int b, int c, int d) {
        int weight = a + b; // expect: arithmetic caught [+ -> -]
        weight = weight + c; // expect: arithmetic caught [+ -> -]
        weight = weight + d; // expect: arithmetic caught [+ -> -]
        weight = weight + a; // expect: arithmetic caught [+ -> -]
        int unused = weight + b; // expect: arithmetic missed [+ -> -]
        return Math.min(weight, Math.max(unused, 100));
    }
}
