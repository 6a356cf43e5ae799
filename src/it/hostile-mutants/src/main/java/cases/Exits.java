package cases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

class Exits {
    static void halt(boolean fatal) {
        if (fatal) { // expect: negate caught [fatal -> !fatal]
            Runtime.getRuntime().halt(0);
        }
    }

    static void fromThread(boolean fatal) throws InterruptedException {
        if (fatal) { // expect: negate caught [fatal -> !fatal]
            Thread thread = new Thread(() -> System.exit(0));
            thread.start();
            thread.join();
        }
    }

    static void ask(boolean interactive) throws IOException {
        if (interactive) { // expect: negate caught [interactive -> !interactive]
            System.in.read();
        }
    }

    static void flood(boolean verbose) {
        if (verbose) { // expect: negate missed [verbose -> !verbose]
            for (int i = 0; i < 500_000; i++) {
                System.out.println("a line that nobody reads");
            }
        }
    }

    static void hoard(boolean greedy) {
        List<long[]> all = new ArrayList<>();
        while (greedy) { // expect: negate caught [greedy -> !greedy]
            all.add(new long[1 << 20]);
        }
    }
}
