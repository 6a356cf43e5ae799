package top;

public final class Banner {
    public static String text(int visits) {
        return visits > 1 ? "Welcome back" : "Welcome"; // expect: boundary missed [> -> >=], negate caught [> -> <=]
    }
}
