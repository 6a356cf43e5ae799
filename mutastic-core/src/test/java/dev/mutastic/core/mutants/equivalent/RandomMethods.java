package dev.mutastic.core.mutants.equivalent;

import java.util.Random;

/** Writes small methods in which values often tie, so that many of their mutants are equivalent. */
final class RandomMethods {
    private static final String START =
            """
            import java.util.*;
            public class P {
                static int field; static int fuel; static StringBuilder seen;
                static void see(long n) { seen.append(n).append(' '); field ^= 1; }
                static void check(Object o) { if (o == null) throw new IllegalArgumentException(); }
                static boolean burns() { if (--fuel < 0) throw new Error(); return true; }
                private static int clamp(int n) { return n < 0 ? 0 : n > 9 ? 9 : n; }
                private static void times(int n) { for (int i = 0; i < n && burns(); i++) see(i); }
                private static int zeros(String s) { int n = 0; while (n < s.length() && s.charAt(n) == 'a') n++; return n; }
                private static boolean blank(String s) { return s == null || s.isEmpty(); }
            """;

    private static final String[] NUMBERS = {
        "0", "0", "1", "1", "-1", "2", "7", "31", "255", "Integer.MAX_VALUE", "Integer.MIN_VALUE"
    };
    private static final String[] PLACES = {
        "a", "b", "c", "a", "b", "field", "all[0]", "all[a & 1]"
    };
    private static final String[] SIZES = {
        "s.length()", "all.length", "list.size()", "s.indexOf('a')", "zeros(s)"
    };
    private static final String[] SIGNS = {
        "+", "-", "*", "+", "-", "/", "%", "&", "|", "^", "<<", ">>", ">>>"
    };
    private static final String[] REALS = {
        "d", "d", "d", "Math.abs(d)", "0.0", "0.0", "1.0", "-1.0", "0.5f"
    };
    private static final String[] UNITS = {
        "Integer.signum(a)", "Integer.signum(b)", "(ok ? 1 : -1)", "(ok ? 1 : 0)", "Long.signum(w)"
    };
    private static final String[] ORDERS = {"<", "<=", ">", ">=", "==", "!="};
    private static final String[] TESTS = {
        "s == null",
        "s.isEmpty()",
        "blank(s)",
        "list.isEmpty()",
        "ok",
        "s.equals(\"a\")",
        "s.startsWith(\"a\")"
    };

    private final Random random;
    private int names;

    RandomMethods(long seed) {
        random = new Random(seed);
    }

    /** A class {@code P} with methods from {@code m0} on, each on a line of its own. */
    String next(int methods) {
        StringBuilder source = new StringBuilder(START);
        for (int i = 0; i < methods; i++) {
            source.append(
                    "static long m%d(int a, int b, long w, double d, String s, int[] all, List<String> list) { int c = %s; boolean ok = a %s b; %s %s %s return %s; }\n"
                            .formatted(
                                    i,
                                    pick(NUMBERS),
                                    pick(ORDERS),
                                    statement(2),
                                    statement(2),
                                    statement(1),
                                    value(1)));
        }
        return source.append("}").toString();
    }

    private String statement(int depth) {
        String x = pick(PLACES);
        String y = value(1);
        String i = "i" + names++;
        return switch (random.nextInt(depth == 0 ? 8 : 20)) {
            case 0, 1 -> x + " = " + value(2) + ";";
            case 2 -> "if (%s %s %s) %s = %s;".formatted(x, pick(ORDERS), y, x, y);
            case 3 -> "see(" + value(1) + ");";
            case 4 -> pick("a", "b", "c") + pick("++;", "--;", " += 2;");
            case 5 -> "if (%s) return %s;".formatted(test(1), y);
            case 6 -> pick("check(s);", "w = w > a ? w : a;", "w += b;", "ok = " + test(1) + ";");
            case 7 -> "if (%s) throw new IllegalStateException();".formatted(test(0));
            case 8, 9 -> "if (%s) { %s %s }".formatted(test(1), statement(depth - 1), statement(0));
            case 10 ->
                    "if (%s) { %s } else { %s }"
                            .formatted(test(1), statement(depth - 1), statement(0));
            case 11 ->
                    "for (int %s = %s; %s %s %s && burns(); %s%s) { c = %s; %s }"
                            .formatted(
                                    i,
                                    y,
                                    i,
                                    pick(ORDERS),
                                    value(0),
                                    i,
                                    pick("++", "--"),
                                    i,
                                    statement(depth - 1));
            case 12 -> "for (String %s : list) { %s }".formatted(i, statement(depth - 1));
            case 13 ->
                    "try { %s %s } %s { %s }"
                            .formatted(
                                    statement(depth - 1),
                                    statement(0),
                                    pick("catch (RuntimeException " + i + ")", "finally"),
                                    statement(0));
            case 14, 15 -> {
                String limit = pick(REALS);
                String real = pick("d", "Math.abs(d)");
                yield "see(Double.doubleToLongBits(%s %s %s ? %s : %s));"
                        .formatted(
                                real,
                                pick(ORDERS),
                                limit,
                                pick(limit, real(1)),
                                pick(real, real(1)));
            }
            case 16 -> "if (%s %s %s) times(%s);".formatted(x, pick(ORDERS), pick("0", "1"), x);
            case 17 ->
                    "if (%s * %s %s 0) { %s *= %s; see(Double.doubleToLongBits(d * %s)); }"
                            .formatted(
                                    pick(UNITS),
                                    pick(UNITS),
                                    pick(ORDERS),
                                    x,
                                    pick(UNITS),
                                    pick(UNITS));
            case 18 ->
                    "c = %s; while (c %s %s && burns()) { c--; %s } if (c != %s) see(c %s %s ? 1 : 0);"
                            .formatted(
                                    x,
                                    pick(ORDERS),
                                    pick(NUMBERS),
                                    pick("", statement(0)),
                                    x,
                                    pick(ORDERS),
                                    x);
            default ->
                    "switch (%s) { case 0: %s case 1: %s break; default: }"
                            .formatted(y, statement(0), statement(0));
        };
    }

    private String test(int depth) {
        return switch (random.nextInt(depth == 0 ? 7 : 9)) {
            case 0 -> pick("", "!") + "(" + pick(TESTS) + ")";
            case 1 -> "w " + pick(ORDERS) + " " + value(0);
            case 2, 3 -> pick(PLACES) + " " + pick(ORDERS) + " " + value(0);
            case 4, 5 -> "(" + value(1) + " + a * 0) " + pick(ORDERS) + " " + value(0);
            case 6 -> "d " + pick(ORDERS) + " " + pick(REALS);
            default -> "(" + test(0) + pick(" && ", " || ") + test(0) + ")";
        };
    }

    private String value(int depth) {
        if (depth == 0) {
            int kind = random.nextInt(6);
            return pick(kind < 3 ? PLACES : kind < 5 ? NUMBERS : SIZES);
        }
        String x = value(depth - 1);
        String y = value(depth - 1);
        return switch (random.nextInt(9)) {
            case 0 ->
                    "(%s %s %s ? %s : %s)"
                            .formatted(x, pick(ORDERS), y, x, pick(y, "-(" + x + ")"));
            case 1 -> "Math.%s(%s, %s)".formatted(pick("min", "max"), x, y);
            case 2 -> pick("Math.abs", "clamp", "(byte) ", "(char) ", "-") + "(" + x + ")";
            case 3 -> "(int) (w %s %s)".formatted(pick(SIGNS), x);
            case 4 -> x;
            default -> "(%s %s %s)".formatted(x, pick(SIGNS), y);
        };
    }

    private String real(int depth) {
        if (depth == 0) {
            return pick(REALS);
        }
        String x = real(depth - 1);
        return switch (random.nextInt(4)) {
            case 0 -> pick("-", "(float) ", "(long) ", "Math.floor", "Math.signum") + "(" + x + ")";
            case 1 -> "Math.%s(%s, %s)".formatted(pick("copySign", "min", "max"), x, pick(REALS));
            case 2 -> x;
            default -> "(%s %s %s)".formatted(x, pick("+", "-", "*", "/", "%"), pick(REALS));
        };
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
