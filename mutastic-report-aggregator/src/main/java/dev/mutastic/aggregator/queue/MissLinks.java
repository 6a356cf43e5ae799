package dev.mutastic.aggregator.queue;

import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Span;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** The evidence in events that one test would close two misses. */
final class MissLinks {
    /** These drop a whole statement or expression, and with it all that its parts compute. */
    private static final Pattern DROPS_CODE =
            Pattern.compile("(.*/)?(remove-.*(call|write|throw|update)|return-.*)");

    private static final Comparator<Span.Position> IN_SOURCE =
            Comparator.comparingInt(Span.Position::line).thenComparingInt(Span.Position::column);

    /** Something that a miss lacks. It is hashed, since all of a run's are kept at once. */
    record Lack(Link link, UUID hash) {}

    private MissLinks() {}

    static List<Lack> lacks(MutantResult miss) {
        List<Lack> lacks = new ArrayList<>();
        SuggestedTest test = miss.get(MutantResult.SUGGESTED_TEST);
        if (test != null) {
            lacks.add(lack(Link.TEST, miss, test.testClass(), test.code()));
        }
        Why why = miss.get(MutantResult.WHY);
        String gap = why == null ? null : why.gap();
        if (gap != null) {
            // Code that other tests reach lies on another path, which one input may not take.
            lacks.add(
                    needsInput(miss)
                            ? lack(Link.INPUT, miss, gap, miss.coveredBy())
                            : lack(Link.ASSERTION, miss, gap));
        }
        return lacks;
    }

    /** Whether the tests let it drop code that had an effect with their inputs. */
    static boolean dropsCode(MutantResult miss) {
        return !needsInput(miss)
                && (miss.get(MutantResult.SKIPS_LINES) != null
                        || DROPS_CODE.matcher(miss.get(MutantResult.OPERATOR)).matches());
    }

    /** Whether a test that noticed the dropped code would be the one to notice the inner miss. */
    static boolean isWithin(MutantResult inner, MutantResult dropping) {
        if (needsInput(inner)) {
            return false;
        }
        List<Integer> lines = dropping.get(MutantResult.SKIPS_LINES);
        if (lines != null) {
            return lines.contains(inner.location().line());
        }
        Span whole = dropping.location().span();
        Span part = inner.location().span();
        return whole != null
                && part != null
                && IN_SOURCE.compare(whole.start(), part.start()) <= 0
                && IN_SOURCE.compare(part.end(), whole.end()) <= 0;
    }

    private static boolean needsInput(MutantResult miss) {
        Why why = miss.get(MutantResult.WHY);
        return why != null && why.cause() == Why.Cause.NEVER_DIFFERED;
    }

    private static Lack lack(Link link, MutantResult miss, Object... parts) {
        String words = miss.key().module() + List.of(parts);
        return new Lack(link, UUID.nameUUIDFromBytes(words.getBytes(StandardCharsets.UTF_8)));
    }
}
