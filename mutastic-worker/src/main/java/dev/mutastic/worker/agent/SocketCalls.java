package dev.mutastic.worker.agent;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.NetworkChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Hears from the JDK of the ports that tests bind and of the servers outside this JVM that they
 * talk to. Each write counts, since a pool connects only once for all the tests.
 */
public class SocketCalls {
    private static final String SERVER = "server ";
    private static final Map<Object, Boolean> LISTENERS =
            Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Object, String> CLIENTS =
            Collections.synchronizedMap(new WeakHashMap<>());
    private static final Set<String> PERMITTED = ConcurrentHashMap.newKeySet();

    private SocketCalls() {}

    public static void endTask() {
        PERMITTED.clear();
    }

    public static void binding(int port) {
        ScriptSandbox.refuse();
        if (port > 0) {
            FileUses.holding("port " + port);
        }
    }

    public static void listening(Object listener) {
        LISTENERS.put(listener, true);
    }

    public static void connecting(Object client, @Nullable Object address) {
        ScriptSandbox.refuse();
        if (address instanceof SocketAddress && !isOwn((SocketAddress) address)) {
            CLIENTS.put(client, SERVER + nameOf((SocketAddress) address));
            sending(client);
        }
    }

    public static void sending(@Nullable Object client) {
        String server = CLIENTS.get(client);
        if (server != null) {
            ScriptSandbox.refuse();
            FileUses.holding(server);
            InputLog.note(InputKind.SERVER, server.substring(SERVER.length()));
            if (Effects.armed() && !PERMITTED.contains(server)) {
                Effects.obey(Effects.permits().toReach(server));
                PERMITTED.add(server);
            }
        }
    }

    /** Before Java 13, a socket's stream does the writing. */
    public static void sendingOnStream(Object stream) {
        if (!CLIENTS.isEmpty()) {
            sending(RealPaths.field(stream, "impl"));
        }
    }

    private static String nameOf(SocketAddress address) {
        return address instanceof InetSocketAddress
                ? ((InetSocketAddress) address).getHostString()
                        + ":"
                        + ((InetSocketAddress) address).getPort()
                : address.toString();
    }

    private static boolean isOwn(SocketAddress address) {
        List<Object> listeners;
        synchronized (LISTENERS) {
            listeners = new ArrayList<>(LISTENERS.keySet());
        }
        for (Object listener : listeners) {
            try {
                if (listensAt(listener, address)) {
                    return true;
                }
            } catch (IOException closed) {
                // Whoever answers there now is somebody else.
            }
        }
        return false;
    }

    private static boolean listensAt(Object listener, SocketAddress address) throws IOException {
        SocketAddress own =
                listener instanceof ServerSocket
                        ? ((ServerSocket) listener).getLocalSocketAddress()
                        : ((NetworkChannel) listener).getLocalAddress();
        if (!(own instanceof InetSocketAddress && address instanceof InetSocketAddress)) {
            return address.equals(own);
        }
        InetAddress host = ((InetSocketAddress) address).getAddress();
        return ((InetSocketAddress) own).getPort() == ((InetSocketAddress) address).getPort()
                && host != null
                && (host.isLoopbackAddress()
                        || host.isAnyLocalAddress()
                        || NetworkInterface.getByInetAddress(host) != null);
    }
}
