package dev.mutastic.core.incremental.impact;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What a method or a class needs besides the methods that it is seen to call. */
public final class Uses {
    /** Stands for all of the code. */
    public static final String EVERYTHING = Mentions.ANY;

    /** Stands for the declarations of every class, without the bodies of methods. */
    public static final String EVERY_SHAPE = "**";

    /** Stands for whatever libraries and the JDK keep from one test to the next. */
    public static final String LIBRARIES = "***";

    private Uses() {}

    /**
     * The classes and methods, some of which may be outside the index.
     *
     * @param part a class's name, for its shape, or a method's key
     */
    public static Stream<String> of(CodeIndex index, String part) {
        ClassCode code = index.classes().get(part);
        if (code != null) {
            return Stream.of(code.supertypes(), code.declared(), List.of(part + "#<clinit>()V"))
                    .flatMap(Collection::stream);
        }
        return Stream.concat(
                Stream.of(CodeIndex.classOf(part)),
                index.method(part).stream().flatMap(method -> method.classes().stream()));
    }
}
