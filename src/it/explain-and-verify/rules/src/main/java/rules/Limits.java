package rules;

public final class Limits {
    public static int freeFrom(int zone) {
        return zone > 2 ? 100 : 50; // expect: boundary caught [> -> >=]
    }
}
