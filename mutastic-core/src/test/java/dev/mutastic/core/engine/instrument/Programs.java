package dev.mutastic.core.engine.instrument;

import java.util.Random;

/** Random programs that are hard on frames. Each loop burns fuel, on a line of its own. */
final class Programs {
    static final String BURN = "burn();";

    private final Random random;
    private final boolean lambdas;
    private int names;

    Programs(long seed, boolean lambdas) {
        this.random = new Random(seed);
        this.lambdas = lambdas;
    }

    String next() {
        return """
                class Base { int v; Base(int v) { this.v = v; } }
                class Box extends Base { long w = v * 3L; Box(int a) { super(a > 1 ? a - 2 : -a); } }
                class Sample {
                  static int fuel; static String log = ""; static int n = log.length() + 2;
                  static void burn() { if (++fuel > 40) throw new Error(); } // burn();
                  static void say(double o) { log += o; }
                  static String run(int a, int b, double d) {
                    long l = (long) a << 31; float f = (float) d;
                    byte y = (byte) b; short s = (short) a; char c = (char) b;
                    %s
                    return log + n + a + b + d + l + f + y + s + c;
                  }
                }
                """
                .formatted(statement(2) + statement(2) + statement(1));
    }

    private String statement(int depth) {
        String name = "v" + names++;
        String form =
                depth == 0
                        ? pick(
                                "say(#);",
                                pick("a", "l", "d", "f", "y", "s", "c", "n") + " += #;",
                                "b++;",
                                "say(new Box(~ ? a : b).w);",
                                lambdas
                                        ? "say(((java.util.function.IntUnaryOperator) $ -> $ % n).applyAsInt(a));"
                                        : "n--;")
                        : pick(
                                "if (~) { @ } else { @ }",
                                "for (int $ = 0; $ < 2; $++) {\n" + BURN + "\n@ }",
                                "while (~) {\n" + BURN + "\n@ if (a++ > 2) break; }",
                                "switch (a & 3) { case 0: @ case 1: @ break; default: b--; }",
                                "try { @ } catch (ArithmeticException $) { @ }",
                                "try { if (~) return log; @ } finally { @ }",
                                "synchronized (Sample.class) { @ }");
        StringBuilder code = new StringBuilder();
        for (char letter : form.replace("$", name).toCharArray()) {
            code.append(
                    switch (letter) {
                        case '@' -> statement(depth - 1);
                        case '#' -> number();
                        case '~' -> condition();
                        default -> String.valueOf(letter);
                    });
        }
        return code + "\n";
    }

    private String condition() {
        return number() + pick(" < ", " <= ", " > ", " >= ", " == ", " != ") + any();
    }

    private String number() {
        return random.nextBoolean()
                ? "(" + any() + pick(" + ", " - ", " * ", " / ", " % ") + any() + ")"
                : "("
                        + whole()
                        + pick(" << ", " >> ", " >>> ", " & ", " | ", " ^ ")
                        + whole()
                        + ")";
    }

    private String any() {
        return pick(whole(), whole(), "d", "f", "-d", "0");
    }

    private String whole() {
        return pick("a", "b", "l", "y", "s", "c", "n", "-l", "-a");
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
