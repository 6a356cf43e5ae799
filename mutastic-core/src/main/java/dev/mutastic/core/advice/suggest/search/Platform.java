package dev.mutastic.core.advice.suggest.search;

import java.util.regex.Pattern;
import java.util.stream.Stream;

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
                    java/lang/(ref/\\w*Reference|reflect/(Array|Modifier|\\w*Type|TypeVariable))
                    java/.*(Exception|Error)
                    java/(math|text|time)/(?!.*(spi/|Provider)).*
                    java/util/(?!Timer|ServiceLoader)[^/]*
                    java/util/(function|regex|stream|random|concurrent/atomic)/.*
                    java/util/concurrent/(Concurrent.*|CopyOnWrite.*|Callable|ThreadLocalRandom)
                    java/util/concurrent/(TimeUnit|locks/(Reentrant)?(ReadWrite)?Lock.*)
                    java/util/zip/(CRC32C?|Adler32|Checksum)
                    java/io/(String|CharArray|Buffered|Filter|Pushback|LineNumber)?(Reader|Writer)
                    java/io/(ByteArray|Buffered|Filter|Pushback|Data)?(In|Out)put(Stream)?
                    java/io/(InputStreamReader|OutputStreamWriter|PrintWriter|PrintStream)
                    java/io/(Closeable|Flushable|StreamTokenizer|SequenceInputStream)
                    java/nio/(charset/\\w+|(Byte|Char|Short|Int|Long|Float|Double)?Buffer|ByteOrder)
                    java/net/(URI|IDN|URLEncoder|URLDecoder)
                    java/(security/MessageDigest|sql/(Date|Time|Timestamp))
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
                    java/lang/Class\\.get(\\w*Name|ComponentType|EnumConstants|\\w*Superclass)
                    java/lang/Class\\.get(\\w*Interfaces|Modifiers|TypeParameters|\\w+Class)
                    java/net/URL\\.(<init>|get(?!Content)\\w+|toExternalForm|toString|toURI)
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
                    .*\\(.*Ljava/(io/File|nio/file/|nio/channels/|net/\\w*Socket).*
                    (?!java/net/URL\\.).*\\(.*Ljava/net/URL;.*\\).*
                    """);

    /** What is known to reach files, the network, processes or exit, in the same form. */
    private static final Pattern OUTWARD =
            anyOf(
                    """
                    java/io/(File(?!NotFound)\\w*|RandomAccessFile|Console)\\..*
                    java/(io/Print\\w+|util/Formatter)\\.<init>\\(Ljava/(lang/String|io/File);.*
                    java/nio/(file|channels)/(?!\\w*Exception).*
                    java/net/(\\w*Socket\\w*(?<!Exception)|Inet\\w+|\\w*Connection|http/\\w+)\\..*
                    java/net/URL\\.(open\\w+|getContent)\\(.*
                    java/sql/(DriverManager|Connection|\\w*Statement)\\..*
                    (java/rmi|javax/(net|naming|sql))/.*
                    java/lang/Process\\w*\\..*
                    java/lang/(System|Runtime)\\.(exit|halt|exec|load\\w*)\\(.*
                    """);

    /** What acts outside the JVM, or on all of it, in ways that the seal does not hear of. */
    private static final Pattern UNSEALED =
            anyOf(
"""
java/lang/(Thread\\w*|System|Runtime|\\w*Loader|Module\\w*|SecurityManager)\\..*
java/(lang/(foreign|instrument|management)|util/(concurrent|logging|prefs)|awt|net)/.*
java/(util/Timer|security/Security)\\..*
(jdk|sun|com/sun|javax/(management|print|script|smartcardio|sound|swing|tools))/.*
""");

    private Platform() {}

    /**
     * Whether the seal would refuse all that this member of the platform can do outside the JVM.
     */
    static boolean isSealed(String owner, String name, String descriptor) {
        return Stream.of(OUTWARD, BARRED, UNSEALED)
                .noneMatch(each -> each.matcher(owner + '.' + name + descriptor).matches());
    }

    static boolean leadsOutward(String owner, String name, String descriptor) {
        return OUTWARD.matcher(owner + '.' + name + descriptor).matches();
    }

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
