package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.FileReads;
import dev.mutastic.worker.agent.Reads;
import java.util.ArrayList;
import java.util.List;

/**
 * The places where Java code asks for something that the cache must check later. Several beginnings
 * of a method's name and descriptor are written with a space between them.
 */
final class ReadHooks {
    private static final String FILE = "java.io.File";
    private static final String FILES = "java.nio.file.Files";
    private static final String PATH = "(Ljava/nio/file/Path;";
    private static final String TEXT = "(Ljava/lang/String;";
    private static final String OPTIONS = PATH + "Ljava/util/Set;";

    private final List<Hook> hooks = new ArrayList<>();

    private ReadHooks() {}

    static List<Hook> all() {
        ReadHooks table = new ReadHooks();
        table.files();
        table.ownFiles();
        table.variables();
        table.classes();
        table.clocks();
        table.unseen();
        return table.hooks;
    }

    private void files() {
        file(FILE, "exists( isFile( isDirectory( can", "presence", 0);
        file(FILE, "length(", "size", 0);
        file(FILE, "lastModified(", "modified", 0);
        file(FILE, "list( listFiles(", "listing", 0);
        file(FILE, "renameTo(", "contents", 0);
        file(FILES, "exists( notExists( is readSymbolicLink(", "presence", 0);
        file(FILES, "readAttributes( getAttribute( getFileAttributeView(", "modified", 0);
        file(FILES, "getLastModifiedTime(", "modified", 0);
        file(FILES, "newDirectoryStream(", "listing", 0);
        file(FILES, "newInputStream( move( copy" + PATH, "contents", 0);
        file(FILES, "newByteChannel" + OPTIONS, "opening", 0, 1);
        file("sun.nio.fs.UnixPath", "toRealPath(", "presence", 0);
        file("sun.nio.fs.WindowsPath", "toRealPath(", "presence", 0);
        file("java.nio.channels.FileChannel", "open" + OPTIONS, "opening", 0, 1);
        file("java.nio.channels.AsynchronousFileChannel", "open" + OPTIONS, "opening", 0, 1);
        file("java.io.FileInputStream", "open(", "contents", 1);
        String constructor = "<init>(Ljava/io/File;";
        file("java.io.RandomAccessFile", constructor + "Ljava/lang/String;", "opening", 1, 2);
        file("java.util.zip.ZipFile", constructor + "IL", "contents", 1);
        file("java.util.zip.ZipFile", "getEntry(", "entry");
        file("java.util.zip.ZipFile", "getInputStream(", "entry", 1);
    }

    /** What tests make themselves is no input. */
    private void ownFiles() {
        file(FILE, "mkdir( createNewFile(", "making", 0);
        file(FILE, "renameTo(", "replacing", 1);
        file(FILE + "$TempDirectory", "generateFile(", "making");
        file("java.io.FileOutputStream", "open(", "streaming", 1, 2);
        file(FILES, "createDirectory( createSymbolicLink(", "making", 0);
        file(FILES, "newOutputStream(", "output", 0, 1);
        file(FILES, "move( copy" + PATH + "Ljava/nio/file/Path;", "replacing", 1);
    }

    private void variables() {
        String owner = "java.lang.ProcessEnvironment";
        read(owner, "getenv" + TEXT, "variable", 0);
        read(owner, "getenv()", "mapOfVariables");
        read(owner + "$StringEnvironment", "get( containsKey(", "variable", 1);
        read(owner + "$StringEnvironment", "size( isEmpty(", "variableNames");
        read(owner + "$StringEnvironment", "containsValue(", "allVariables");
        read(owner + "$StringKeySet", "iterator( contains(", "variableNames");
        read(owner + "$StringValues", "iterator( contains(", "allVariables");
        read(owner + "$StringEntrySet", "iterator( contains(", "allVariables");
    }

    private void classes() {
        String type = "java.lang.Class";
        read(type, "forName" + TEXT, "inspecting", 0);
        read(type, "getDeclared getConstructor getField getMethod", "inspecting", 0);
        read(type, "getAnnotation getGeneric getInterfaces", "inspecting", 0);
        read(type, "getPermittedSubclasses( getRecordComponents(", "inspecting", 0);
        read("java.lang.ClassNotFoundException", "<init>" + TEXT, "missingClass", 1);
        read("java.lang.StackTraceElement", "getLineNumber( toString(", "line", 0);
        read("java.lang.NullPointerException", "getMessage(", "nullMessage", 0);
    }

    private void clocks() {
        read("java.time.Instant", "now()", "date");
        read("java.time.Clock$SystemClock", "instant( millis(", "date");
        read("java.util.Date", "<init>()", "date");
        read("java.util.Calendar", "getInstance(", "date");
        String now = "<init>(Ljava/util/TimeZone;Ljava/util/Locale;)";
        read("java.util.GregorianCalendar", now, "date");
    }

    /** Connections are reported through {@link EffectHooks}. */
    private void unseen() {
        read("java.lang.ProcessImpl", "start(", "process", 0);
        read("java.net.InetAddress", "getAllByName0(", "host", 0);
        read("java.net.DatagramSocket", "send( receive(", "datagram");
        read("sun.nio.ch.DatagramChannelImpl", "send( receive( write( read(", "datagram");
        read("java.lang.Runtime", "load0( loadLibrary0(", "library", 1, 2);
        read("java.lang.foreign.Linker", "nativeLinker(", "foreignFunction");
    }

    private void file(String owner, String signatures, String method, int... locals) {
        add(owner, signatures, FileReads.class, method, locals);
    }

    private void read(String owner, String signatures, String method, int... locals) {
        add(owner, signatures, Reads.class, method, locals);
    }

    private void add(String owner, String signatures, Class<?> agent, String method, int[] locals) {
        for (String signature : signatures.split(" ", -1)) {
            hooks.add(Hook.of(owner, signature, agent, method, locals));
        }
    }
}
