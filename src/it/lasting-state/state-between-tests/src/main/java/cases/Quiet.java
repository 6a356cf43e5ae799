package cases;

import java.util.logging.Level;
import java.util.logging.Logger;

class Quiet {
    static final Logger LOG = Logger.getLogger("cases.quiet");
    static final int LIMIT = limit(4);

    private static int limit(int base) {
        return base + 1; // expect: arithmetic missed [+ -> -]
    }

    static void hush() {
        LOG.setLevel(Level.OFF); // expect: call missed [LOG.setLevel(Level.OFF); -> ]
        LOG.setLevel(null); // expect: call caught [LOG.setLevel(null); -> ]
    }
}
