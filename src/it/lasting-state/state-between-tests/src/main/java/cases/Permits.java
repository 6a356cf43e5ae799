package cases;

import java.util.concurrent.Semaphore;

class Permits {
    private static final Semaphore FREE = new Semaphore(1000);

    static void use() {
        FREE.tryAcquire();
        FREE.release(); // expect: call caught [FREE.release(); -> ]
    }

    static int free() {
        return FREE.availablePermits();
    }
}
