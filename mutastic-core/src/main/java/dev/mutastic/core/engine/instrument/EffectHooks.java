package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.FileCalls;
import dev.mutastic.worker.agent.SocketCalls;
import dev.mutastic.worker.agent.ThreadCalls;
import dev.mutastic.worker.agent.UnseenWriters;
import java.util.ArrayList;
import java.util.List;

/**
 * The places where Java code acts outside its JVM or its thread, whichever library makes the call.
 * They lie just above the native code, in every JDK from 8 on and for every operating system.
 */
final class EffectHooks {
    private static final String FILE = "java.io.File";
    private static final String PATH = "Ljava/nio/file/Path;";
    private static final String ADDRESS = "(Ljava/net/SocketAddress;";
    private static final String OLD_SOCKET = "java.net.AbstractPlainSocketImpl";
    private static final String OLD_DATAGRAMS = "java.net.AbstractPlainDatagramSocketImpl";

    private final List<Hook> hooks = new ArrayList<>();

    private EffectHooks() {}

    static List<Hook> all() {
        EffectHooks table = new EffectHooks();
        table.processes();
        table.ioFiles();
        table.nioFiles("sun.nio.fs.UnixFileSystemProvider");
        table.nioFiles("sun.nio.fs.WindowsFileSystemProvider");
        table.nioExtras();
        table.sockets();
        table.threads();
        return table.hooks;
    }

    private void processes() {
        effect("java.lang.Shutdown", "exit(I)", "exiting", 0);
        effect("java.lang.Shutdown", "halt(I)", "exiting", 0);
        change("java.lang.ProcessImpl", "start(", "running", 0, 2);
        for (String load : List.of("load0(", "loadLibrary0(")) {
            hooks.add(Hook.of("java.lang.Runtime", load, UnseenWriters.class, "loading", 1));
        }
        hooks.add(
                Hook.of(
                        "java.lang.foreign.Linker",
                        "nativeLinker(",
                        UnseenWriters.class,
                        "linking"));
    }

    private void ioFiles() {
        change(FILE, "delete()", "deleting", 0);
        hooks.add(Hook.of(FILE, "getAbsolutePath(", UnseenWriters.class, "naming", 0));
        file(FILE, "deleteOnExit()", "deletingOnExit", 0);
        change(FILE, "mkdir()", "making", 0);
        change(FILE, "createNewFile()", "writing", 0);
        change(FILE, "renameTo(", "moving", 0, 1);
        change(FILE, "set", "changingAttributes", 0);
        file("java.io.File$TempDirectory", "generateFile(", "namingTemporary");
        file("java.io.FileInputStream", "open(", "reading", 1);
        change("java.io.FileOutputStream", "open(", "appending", 1, 2);
        String constructor = "<init>(Ljava/io/File;Ljava/lang/String;)";
        change("java.io.RandomAccessFile", constructor, "opening", 1, 2);
    }

    private void nioFiles(String provider) {
        change(provider, "newByteChannel(", "opening", 1, 2);
        change(provider, "newFileChannel(", "opening", 1, 2);
        change(provider, "newAsynchronousFileChannel(", "opening", 1, 2);
        change(provider, "implDelete(", "deleting", 1);
        change(provider, "copy(", "copying", 1, 2);
        change(provider, "move(", "moving", 1, 2);
        change(provider, "createDirectory(", "making", 1);
        change(provider, "createSymbolicLink(", "making", 1);
        change(provider, "createLink(", "linking", 1, 2);
    }

    private void nioExtras() {
        file("java.nio.file.TempFileHelper", "generatePath(", "namingTemporary");
        file("sun.nio.ch.FileChannelImpl", "map(", "mapping", 1);
        String stream = "sun.nio.fs.UnixSecureDirectoryStream";
        change(stream, "implDelete(", "deletingIn", 0, 1);
        change(stream, "newByteChannel(" + PATH, "openingIn", 0, 1, 2);
        change(stream, "move(" + PATH, "movingIn", 0, 1, 2, 3);
        String unix = "sun.nio.fs.UnixFileAttributeViews$";
        change(unix + "Basic", "setTimes(", "changingView", 0);
        change(unix + "Posix", "setMode(", "changingView", 0);
        change(unix + "Posix", "setOwners(", "changingView", 0);
        String windows = "sun.nio.fs.WindowsFileAttributeViews$";
        change(windows + "Basic", "setFileTimes(", "changingView", 0);
        change(windows + "Dos", "updateAttributes(", "changingView", 0);
    }

    private void sockets() {
        effect("sun.nio.ch.Net", "socket(", "reachingOut");
        effect("sun.nio.ch.Net", "serverSocket(", "reachingOut");
        effect("sun.nio.ch.UnixDomainSockets", "socket(", "reachingOut");
        effect(OLD_SOCKET, "create(", "reachingOut");
        effect(OLD_DATAGRAMS, "create(", "reachingOut");
        effect("java.net.InetAddress$NameServiceAddresses", "get(", "reachingOut");

        socket("sun.nio.ch.Net", "bind(Ljava/net/ProtocolFamily;", "binding", 3);
        socket(OLD_SOCKET, "bind(", "binding", 2);
        socket(OLD_DATAGRAMS, "bind(", "binding", 1);
        socket("java.net.ServerSocket", "bind" + ADDRESS + "I", "listening", 0);
        socket("sun.nio.ch.ServerSocketChannelImpl", "bind(", "listening", 0);
        socket("sun.nio.ch.AsynchronousServerSocketChannelImpl", "bind(", "listening", 0);

        socket(OLD_SOCKET, "connect" + ADDRESS, "connecting", 0, 1);
        socket("java.net.SocketOutputStream", "socketWrite(", "sendingOnStream", 0);
        for (String client : List.of("NioSocket", "SocketChannel", "AsynchronousSocketChannel")) {
            String owner = "sun.nio.ch." + client + "Impl";
            socket(owner, "connect" + ADDRESS, "connecting", 0, 1);
            socket(owner, "blockingConnect(", "connecting", 0, 1);
            socket(owner, "write(", "sending", 0);
            socket(owner, "blockingWriteFully(", "sending", 0);
        }
    }

    private void threads() {
        String concurrent = "java.util.concurrent.";
        thread("java.lang.VirtualThread", "start(Ljdk/", "startingVirtual", 0);
        thread(concurrent + "ScheduledThreadPoolExecutor", "delayedExecute(", "scheduling", 0, 1);
        thread(concurrent + "DelayScheduler", "pend(", "delaying", 1);
        thread("java.util.Timer", "sched(", "timing", 0, 1);
        thread(concurrent + "locks.LockSupport", "parkNanos(J)", "parking", 0);
        thread(concurrent + "locks.LockSupport", "parkNanos(Ljava/lang/Object;J)", "parking", 1);
    }

    private void thread(String owner, String signature, String method, int... locals) {
        hooks.add(Hook.of(owner, signature, ThreadCalls.class, method, locals));
    }

    /** A method that may change files, whose end the agent must hear of too. */
    private void change(String owner, String signature, String method, int... locals) {
        file(owner, signature, method, locals);
        file(owner, signature, "returned");
    }

    private void file(String owner, String signature, String method, int... locals) {
        hooks.add(Hook.of(owner, signature, FileCalls.class, method, locals));
    }

    private void socket(String owner, String signature, String method, int... locals) {
        hooks.add(Hook.of(owner, signature, SocketCalls.class, method, locals));
    }

    private void effect(String owner, String signature, String method, int... locals) {
        hooks.add(Hook.of(owner, signature, Effects.class, method, locals));
    }
}
