package cases;

import java.util.ArrayList;
import java.util.List;

class Aliases {
    static final List<Integer> LOG = new ArrayList<>();
    static final List<Integer> VIEW = java.util.Collections.unmodifiableList(LOG);

    static void log(int value) {
        LOG.add(value + 1); // expect: arithmetic caught [+ -> -]
    }
}
