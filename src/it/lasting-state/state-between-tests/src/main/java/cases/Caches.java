package cases;

import java.util.HashMap;
import java.util.Map;

class Caches {
    private static final ThreadLocal<Integer> LOCAL = ThreadLocal.withInitial(() -> local(3));
    private static final ClassValue<Integer> LENGTHS =
            new ClassValue<>() {
                @Override
                protected Integer computeValue(Class<?> type) {
                    return type.getName().length() + 1; // expect: arithmetic caught [+ -> -]
                }
            };
    private static volatile Caches instance;
    private final Map<Integer, Integer> firsts = new HashMap<>();

    static Caches get() {
        if (instance == null) { // expect: negate caught [== -> !=]
            instance = new Caches();
        }
        return instance;
    }

    void offer(int key, int value) {
        firsts.putIfAbsent(key, value * 2); // expect: arithmetic caught [* -> /]
    }

    int first(int key) {
        return firsts.get(key);
    }

    private static int local(int seed) {
        return seed + 4; // expect: arithmetic caught [+ -> -]
    }

    static int local() {
        return LOCAL.get();
    }

    static int length() {
        return LENGTHS.get(String.class);
    }
}
