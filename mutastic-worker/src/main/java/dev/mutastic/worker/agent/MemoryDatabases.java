package dev.mutastic.worker.agent;

import static dev.mutastic.worker.agent.Transactions.call;
import static dev.mutastic.worker.agent.Transactions.jdbc;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Lets a database in this JVM's memory end with its application. H2 is usually told to keep one
 * until the JVM ends. No verdict rests on this: one that stays is found by its tables.
 */
public final class MemoryDatabases {
    private static final Set<Object> CONNECTIONS =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private MemoryDatabases() {}

    static void usedBy(Object connection) {
        CONNECTIONS.add(connection);
    }

    /** Must be called while the application still has its connections open. */
    public static void endWithLastConnection() {
        for (Object connection : CONNECTIONS.toArray()) {
            try {
                Object about = call(connection, "Connection", "getMetaData");
                if (String.valueOf(call(about, "DatabaseMetaData", "getURL"))
                        .startsWith("jdbc:h2:mem:")) {
                    Object statement = call(connection, "Connection", "createStatement");
                    jdbc("Statement")
                            .getMethod("execute", String.class)
                            .invoke(statement, "SET DB_CLOSE_DELAY 0");
                    call(statement, "Statement", "close");
                }
            } catch (ReflectiveOperationException closed) {
                // Another connection may still be open.
            }
        }
        CONNECTIONS.clear();
    }
}
