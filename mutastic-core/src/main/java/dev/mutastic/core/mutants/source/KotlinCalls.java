package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.library.CallChange;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kotlin's edits of a call that the source spells as Java does. */
final class KotlinCalls {
    private KotlinCalls() {}

    static @Nullable Edit of(KotlinLine line, Site site, CallChange change) {
        String method = change.method();
        List<Integer> names = line.where(at -> line.isCall(at, method));
        if (names.size() != 1) {
            return null;
        }
        int at = names.get(0);
        boolean qualified = line.get(at - 1).is(".", "?.");
        if (change instanceof CallChange.Substitute other && other.dropped() == 0) {
            String type =
                    qualified || other.type() == null
                            ? ""
                            : other.type().replace("java.lang.", "") + ".";
            Token name = line.get(at);
            return new Edit(
                    name.start(),
                    name.end(),
                    type + other.other(),
                    Edit.becomes(method, other.other()));
        } else if (change instanceof CallChange.RemoveLink link && link.discarded()) {
            return KotlinRemovals.removeCall(
                    line, site, method, "the call to `" + method + "` is removed");
        } else if (change instanceof CallChange.RemoveLink
                && qualified
                && line.argumentsOf(at).stream().allMatch(each -> each.isInert(site.method()))) {
            KotlinCode link = new KotlinCode(line, at - 1, line.afterCall(at));
            return new Edit(link.start(), link.end(), "", Edit.quote(link.text()) + " is removed");
        }
        return null;
    }
}
