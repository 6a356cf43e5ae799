package cases;

import java.util.HashSet;
import java.util.Set;

class Once {
    private static final Set<String> NAMES = new HashSet<>();

    static boolean register(String name) {
        return NAMES.add(name);
    }

    static int price(int base) {
        int unused = base * 3; // expect: arithmetic missed [* -> /]
        return base + 2; // expect: arithmetic caught [+ -> -]
    }
}
