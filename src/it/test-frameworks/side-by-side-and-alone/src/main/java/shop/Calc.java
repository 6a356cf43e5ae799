package shop;

public class Calc {
    public static int together(int a) {
        return a + 2; // expect: arithmetic caught [+ -> -]
    }

    public static int weak(int a) {
        return a + 2; // expect: arithmetic missed [+ -> -]
    }

    public static int first(int a) {
        return a + 2; // expect: arithmetic caught [+ -> -]
    }

    public static int second(int a) {
        return a + 2; // expect: arithmetic caught [+ -> -]
    }
}
