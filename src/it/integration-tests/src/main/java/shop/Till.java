package shop;

public final class Till {
    static int sum(int a, int b) {
        return a + b; // expect: arithmetic caught [+ -> -]
    }

    static int withFee(int cents) {
        return cents + Integer.getInteger("fee"); // expect: arithmetic caught [+ -> -]
    }

    static int nightly(int a, int b) {
        return a + b; // expect: arithmetic uncovered [+ -> -]
    }

    public static void main(String[] words) {
        System.out.print(words.length + 1); // expect: arithmetic caught [+ -> -]
    }

    static int forgiven(int a, int b) {
        return a + b; // expect: arithmetic missed [+ -> -]
    }
}
