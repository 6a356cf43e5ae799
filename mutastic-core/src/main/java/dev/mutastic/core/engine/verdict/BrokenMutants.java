package dev.mutastic.core.engine.verdict;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mutants that no edit of the source could give, since it would not compile. */
public final class BrokenMutants {

    private static final Pattern LINKAGE_ERROR =
            Pattern.compile(
                    "java\\.lang\\.(NoSuchMethod|NoSuchField|NoClassDefFound|IllegalAccess"
                            + "|IncompatibleClassChange|Instantiation|BootstrapMethod)Error");

    private BrokenMutants() {}

    /** Null if a failure with these classes of exception is a catch. */
    public static @Nullable Skip skip(Mutant mutant, List<String> exceptions) {
        return mutant.wording().change() instanceof SourceChange.ByPlugin
                        && exceptions.stream().anyMatch(LINKAGE_ERROR.asMatchPredicate())
                ? new Skip(
                        SkipKind.UNVIABLE,
                        "the plugin operator "
                                + mutant.operator()
                                + " made code that does not link")
                : null;
    }
}
