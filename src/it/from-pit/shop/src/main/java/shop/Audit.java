package shop;

final class Audit {
    static int notes;

    static void note() {
        notes++; // expect: quiet
    }
}
