package cases;

import java.lang.ref.SoftReference;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

final class Hidden {
    static final SoftReference<int[]> SOFT = new SoftReference<>(new int[1]);
    static final ThreadLocal<Integer> ON_POOL = new ThreadLocal<>();
    static final ExecutorService POOL = Executors.newSingleThreadExecutor();
    private static int secret;

    static void secretly(int n) {
        secret = n + 1; // expect: arithmetic caught [+ -> -]
    }

    static void softly(int n) {
        SOFT.get()[0] = n + 1; // expect: arithmetic caught [+ -> -]
    }

    static void onPool(int n) throws Exception {
        int next = n + 1; // expect: arithmetic caught [+ -> -]
        POOL.submit(() -> ON_POOL.set(next)).get();
    }
}
