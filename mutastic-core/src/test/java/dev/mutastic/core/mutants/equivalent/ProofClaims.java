package dev.mutastic.core.mutants.equivalent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line's comment counts its mutants of the given operators that are {@code equivalent} or {@code
 * arid}. All others must stay, so a line with no comment is a near miss.
 */
final class ProofClaims {
    private static final Pattern CLAIM = Pattern.compile("// (equivalent|arid)(?: (\\d))?$");

    private ProofClaims() {}

    static void assertSkipped(String source, String... operators) {
        assertSkipped(source, Snippet.compile(source).classes(), operators);
    }

    static void assertSkipped(String source, List<CompiledClass> classes, String... operators) {
        List<String> lines = source.lines().map(String::strip).toList();
        List<String> claimed = new ArrayList<>();
        for (String line : lines) {
            Matcher claim = CLAIM.matcher(line);
            if (claim.find()) {
                int count = claim.group(2) == null ? 1 : Integer.parseInt(claim.group(2));
                claimed.addAll(
                        Collections.nCopies(
                                count, claim.group(1).toUpperCase(Locale.ROOT) + " " + line));
            }
        }
        List<String> found = new ArrayList<>();
        for (Mutant mutant : MutantFinder.find(classes, Snippet.skippingArid(operators))) {
            Skip skip = mutant.skip();
            if (skip != null && skip.audited()) {
                found.add(skip.kind() + " " + lines.get(mutant.site().line() - 1));
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(claimed);
    }
}
