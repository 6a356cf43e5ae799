package dev.mutastic.worker.agent;

import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Hears from JDBC drivers and pools whether the tests commit anything. Every statement changes a
 * driver's insides, but a test that only reads, or rolls back, leaves its database as it was.
 */
public class Transactions {
    private static final Set<Object> UNCOMMITTED =
            Collections.newSetFromMap(new IdentityHashMap<>());

    /** The jars whose classes have reported. */
    private static final Set<ProtectionDomain> DRIVERS = ConcurrentHashMap.newKeySet();

    /** While databases are expected to start empty: the connections and addresses met so far. */
    private static volatile @Nullable Set<Object> checked;

    private static volatile boolean foundTables;
    private static volatile boolean used;
    private static volatile boolean committed;

    private Transactions() {}

    /** What the tests have done with databases in this JVM. One on a server counts as read. */
    public enum Use {
        NONE,
        READ,
        WRITTEN
    }

    /** Whether a class that is being loaded may implement a statement or a connection. */
    public static boolean mayReport(String name, byte[] bytes) {
        return (name.contains("Statement") || name.contains("Connection"))
                && !name.startsWith("java")
                && new String(bytes, StandardCharsets.ISO_8859_1).contains("java/sql/SQLException");
    }

    public static void querying(Object statement) {
        isStatement(statement);
    }

    public static void executing(Object statement) {
        try {
            if (isStatement(statement)) {
                Object connection = call(statement, "Statement", "getConnection");
                MemoryDatabases.usedBy(connection);
                synchronized (UNCOMMITTED) {
                    UNCOMMITTED.add(connection);
                }
                if ((Boolean) call(connection, "Connection", "getAutoCommit")) {
                    committing(connection);
                }
            }
        } catch (ReflectiveOperationException closed) {
            // The statement is about to fail.
        }
    }

    public static void committing(Object connection) {
        if (end(connection) && !committed && !isRemote(connection)) {
            committed = true;
        }
    }

    public static void rollingBack(Object connection) {
        end(connection);
    }

    /** Since this was last asked. A transaction that is still open may yet be committed. */
    public static Use take() {
        Object[] open;
        synchronized (UNCOMMITTED) {
            open = UNCOMMITTED.toArray();
        }
        for (Object connection : open) {
            committing(connection);
        }
        Use use = committed ? Use.WRITTEN : used ? Use.READ : Use.NONE;
        committed = false;
        used = false;
        return use;
    }

    /** Whether a database that was expected to be empty had tables before its first statement. */
    public static boolean takeFoundTables() {
        boolean found = foundTables;
        foundTables = false;
        return found;
    }

    public static void expectEmptyDatabases() {
        checked = ConcurrentHashMap.newKeySet();
    }

    static boolean onlyRead() {
        return used && !committed;
    }

    static boolean isOfDriver(Class<?> type) {
        return !DRIVERS.isEmpty() && DRIVERS.contains(type.getProtectionDomain());
    }

    private static boolean end(Object connection) {
        synchronized (UNCOMMITTED) {
            return UNCOMMITTED.remove(connection);
        }
    }

    /** A new JVM would not undo what is written there. */
    private static boolean isRemote(Object connection) {
        try {
            Object about = call(connection, "Connection", "getMetaData");
            return String.valueOf(call(about, "DatabaseMetaData", "getURL")).contains("//");
        } catch (ReflectiveOperationException closed) {
            return false;
        }
    }

    private static boolean isStatement(Object object) {
        try {
            boolean is = jdbc("Statement").isInstance(object);
            if (is) {
                used = true;
                DRIVERS.add(object.getClass().getProtectionDomain());
                Set<Object> known = checked;
                if (known != null) {
                    foundTables |= findsTables(object, known);
                }
            }
            return is;
        } catch (ClassNotFoundException noJdbc) {
            return false;
        }
    }

    /** A database on a server is as a new JVM would find it. */
    private static boolean findsTables(Object statement, Set<Object> known) {
        try {
            Object connection = call(statement, "Statement", "getConnection");
            if (connection == null || !known.add(connection) || isRemote(connection)) {
                return false;
            }
            Object about = call(connection, "Connection", "getMetaData");
            if (!known.add(String.valueOf(call(about, "DatabaseMetaData", "getURL")))) {
                return false;
            }
            Method list =
                    jdbc("DatabaseMetaData")
                            .getMethod(
                                    "getTables",
                                    String.class,
                                    String.class,
                                    String.class,
                                    String[].class);
            Object tables = list.invoke(about, null, null, "%", new String[] {"TABLE"});
            Method column = jdbc("ResultSet").getMethod("getString", String.class);
            boolean any = false;
            while ((Boolean) call(tables, "ResultSet", "next")) {
                any |= !"INFORMATION_SCHEMA".equals(column.invoke(tables, "TABLE_SCHEM"));
            }
            call(tables, "ResultSet", "close");
            return any;
        } catch (ReflectiveOperationException unknown) {
            return true;
        }
    }

    /** The boot class loader, which has this class, cannot see JDBC. */
    static Object call(@Nullable Object receiver, String type, String name)
            throws ReflectiveOperationException {
        if (receiver == null) {
            throw new ReflectiveOperationException("A wrapper around a mock gave no " + type);
        }
        Method method = jdbc(type).getMethod(name);
        return method.invoke(receiver);
    }

    static Class<?> jdbc(String type) throws ClassNotFoundException {
        return Class.forName("java.sql." + type, false, ClassLoader.getSystemClassLoader());
    }
}
