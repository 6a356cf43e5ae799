package cases;

class Loops {
    static int swallowing(int n) {
        int turns = 0;
        while (true) {
            try {
                turns = next(turns);
                if (turns > 0) {
                    stop(); // expect: call caught [stop(); -> ]
                }
            } catch (IllegalStateException stopped) {
                return n;
            } catch (Throwable ignored) {
                turns = 0;
            }
        }
    }

    private static int next(int turns) {
        return 1;
    }

    private static void stop() {
        throw new IllegalStateException();
    }

    static long thousandfold(int size) {
        int rounds = size / 32; // expect: arithmetic missed [/ -> *]
        long sum = 0;
        for (byte each : new byte[rounds]) {
            sum ^= each;
        }
        return sum;
    }
}
