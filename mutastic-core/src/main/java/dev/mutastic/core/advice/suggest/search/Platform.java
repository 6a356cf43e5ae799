package dev.mutastic.core.advice.suggest.search;

import java.util.regex.Pattern;

/**
 * What of the JDK, Kotlin's library and the logging facades may get invented arguments: nothing
 * that reaches files, the network, processes, exit, native code, threads or code chosen by name.
 * Whatever is not listed is unsafe.
 */
final class Platform {
    private static final Pattern OWNED =
            Pattern.compile(
                    "(javax?|jdk|sun|com/sun|kotlin|org/w3c|org/xml|org/slf4j"
                            + "|org/apache/logging/log4j|org/apache/commons/logging)/.*");

    private static final Pattern CLASSES =
            anyOf(
                    """
                    java/lang/(Object|String|StringBuilder|StringBuffer|AbstractStringBuilder)
                    java/lang/(CharSequence|Appendable|Comparable|Iterable|Runnable|AutoCloseable)
                    java/lang/(Boolean|Byte|Character.*|Short|Integer|Long|Float|Double|Number|Void)
                    java/lang/(Math|StrictMath|Enum|Record|Throwable|StackTraceElement|ThreadLocal)
                    java/lang/(ref/\\w*Reference|reflect/Array)
                    java/.*(Exception|Error)
                    java/(math|text|time)/(?!.*(spi/|Provider)).*
                    java/util/(?!Timer|ServiceLoader|\\w*ResourceBundle)[^/]*
                    java/util/(function|regex|stream|random|concurrent/atomic)/.*
                    java/util/concurrent/(Concurrent.*|CopyOnWrite.*|Callable|ThreadLocalRandom)
                    java/util/concurrent/(TimeUnit|locks/(Reentrant)?(ReadWrite)?Lock.*)
                    java/util/zip/(CRC32C?|Adler32|Checksum)
                    java/io/(String|CharArray|Buffered|Filter|Pushback|LineNumber)?(Reader|Writer)
                    java/io/(ByteArray|Buffered|Filter|Pushback|Data)?(In|Out)put(Stream)?
                    java/io/(InputStreamReader|OutputStreamWriter|PrintWriter|PrintStream)
                    java/io/(Closeable|Flushable)
                    java/nio/(charset/\\w+|(Byte|Char|Short|Int|Long|Float|Double)?Buffer|ByteOrder)
                    java/net/(URI|IDN|URLEncoder|URLDecoder)
                    java/security/MessageDigest
                    kotlin/((collections|comparisons|enums|math|ranges|sequences|text|time)/)?[^/]*
                    kotlin/jvm/(internal|functions)/.*
                    org/slf4j/Logger(Factory)?
                    org/apache/commons/logging/Log
                    org/apache/logging/log4j/Logger
                    """);

    private static final Pattern MEMBERS =
            anyOf(
                    """
                    java/lang/System\\.(arraycopy|currentTimeMillis|nanoTime|identityHashCode)
                    java/lang/System\\.(lineSeparator|getProperty|out|err)
                    java/lang/Class\\.(is\\w+|cast|asSubclass|desiredAssertionStatus|toString)
                    java/lang/Class\\.get(\\w*Name|ComponentType|EnumConstants|Superclass)
                    java/lang/Thread\\.(currentThread|getName|isInterrupted)
                    java/util/logging/Level\\.\\w+
                    java/util/logging/Logger\\.(getLogger|isLoggable|log|fine\\w*|info|warning|severe)
                    org/apache/commons/logging/LogFactory\\.getLog
                    org/apache/logging/log4j/LogManager\\.getLogger
                    """);

    /** Exceptions to the classes above, as {@code owner.name(descriptor)}. */
    private static final Pattern BARRED =
            anyOf(
                    """
                    .*\\.(wait|sleep|timedWait|timedJoin|setDefault|loadFromXML)\\(.*
                    java/(io/Print\\w+|util/Formatter)\\.<init>\\(Ljava/lang/String;.*
                    .*\\(.*Ljava/(io/File|nio/file/|nio/channels/|net/URL;|net/\\w*Socket).*
                    """);

    private Platform() {}

    static boolean owns(String type) {
        return OWNED.matcher(type).matches();
    }

    /** Whether a method may be called or, with an empty descriptor, a field read. */
    static boolean allows(String owner, String name, String descriptor) {
        String member = owner + '.' + name;
        return (CLASSES.matcher(owner).matches() || MEMBERS.matcher(member).matches())
                && !BARRED.matcher(member + descriptor).matches();
    }

    /** Whether an object of this type, made by unknown code, may lead out of the JVM. */
    static boolean mayBeConnected(String type) {
        return type.matches(
                "java/(io/.*(Stream|Reader|Writer|put|Closeable|Flushable)"
                        + "|lang/(Appendable|AutoCloseable)|util/(Formatter|Scanner))");
    }

    private static Pattern anyOf(String lines) {
        return Pattern.compile(String.join("|", lines.lines().toList()));
    }
}
