package dev.mutastic.worker.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryDatabasesTest {
    private final List<String> executed = new ArrayList<>();
    private final List<Object> open = new ArrayList<>();

    @Test
    void touchesOnlyADatabaseInThisJvmsMemory() {
        connect("jdbc:h2:mem:shop");
        connect("jdbc:h2:file:./shop");
        connect("jdbc:h2:tcp://localhost/mem:shop");
        connect("jdbc:postgresql://localhost/shop");

        MemoryDatabases.endWithLastConnection();

        assertThat(executed).containsExactly("jdbc:h2:mem:shop SET DB_CLOSE_DELAY 0");
    }

    private void connect(String url) {
        Class<?>[] types = {Connection.class, DatabaseMetaData.class, Statement.class};
        open.add(
                Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        types,
                        (self, method, arguments) -> {
                            switch (method.getName()) {
                                case "hashCode":
                                    return url.hashCode();
                                case "equals":
                                    return self == arguments[0];
                                case "getURL":
                                    return url;
                                case "execute":
                                    return executed.add(url + " " + arguments[0]);
                                default:
                                    return self;
                            }
                        }));
        MemoryDatabases.usedBy(open.get(open.size() - 1));
    }
}
