package cases;

import java.util.HashSet;
import java.util.Set;

class Once {
    private static final Set<String> NAMES = new HashSet<>();

    static boolean register(String name) {
        return NAMES.add(name);
    }

    static int price(int base) {
        int ceiling = base * 3; // expect: arithmetic missed [* -> /]
        return Math.min(base + 2, Math.max(ceiling, 100)); // expect: arithmetic caught [+ -> -]
    }
}
