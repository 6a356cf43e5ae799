package cases;

import java.security.Provider;
import java.security.Security;
import java.util.logging.Level;
import java.util.logging.Logger;

public final class Logs {
    static final Logger AUDIT = Logger.getLogger("audit");
    static final Logger JOBS = Logger.getLogger("jobs");
    static final Logger SQL = Logger.getLogger("sql");

    public static void install(Provider provider) {
        register(provider); // expect: call caught [register(provider); -> ]
    }

    public static void verbose() {
        set(AUDIT, Level.FINE); // expect: call caught [set(AUDIT, Level.FINE); -> ]
    }

    public static Level startJob() {
        set(JOBS, null); // expect: call missed [set(JOBS, null); -> ]
        return JOBS.getLevel();
    }

    public static int traced(int rows) {
        if (rows > 10) { // expect: boundary caught [> -> >=]
            SQL.setUseParentHandlers(false);
        }
        return rows;
    }

    private static void register(Provider provider) {
        Security.addProvider(provider);
    }

    private static void set(Logger logger, Level level) {
        logger.setLevel(level);
    }
}
