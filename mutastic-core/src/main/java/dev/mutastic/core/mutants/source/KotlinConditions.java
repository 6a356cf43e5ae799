package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Negates a clause of a Kotlin condition that is a boolean, and no comparison. */
final class KotlinConditions {
    private KotlinConditions() {}

    /** Null unless the line's tests of booleans and its clauses pair off. */
    static @Nullable Edit negate(KotlinLine line, Mutant mutant) {
        if (line.has("is", "in", "when", "for", "?.", "?:")) {
            return null;
        }
        List<KotlinCode> clauses = new ArrayList<>();
        for (int at = line.first(); at < line.end(); at++) {
            KotlinCode clause = clauseAt(line, at);
            if (clause != null) {
                clauses.add(clause);
            }
        }
        List<Site> tests = KotlinOperators.testsOfBooleans(line, mutant);
        // Functions such as isNotEmpty() are inlined with tests of their own, which come first.
        if (clauses.size() == 1 && !tests.isEmpty() && isWholeHead(clauses.get(0))) {
            tests = tests.subList(tests.size() - 1, tests.size());
        }
        int position = tests.indexOf(mutant.site());
        if (position < 0
                || tests.size() != clauses.size()
                || clauses.stream().anyMatch(each -> each.has("&&", "||", "if", "{"))) {
            return null;
        }
        KotlinCode clause = clauses.get(position);
        String text = clause.text();
        String negated = text.startsWith("!") ? text.substring(1) : "!" + text;
        return new Edit(clause.start(), clause.end(), negated, Edit.becomes(text, negated));
    }

    private static boolean isWholeHead(KotlinCode clause) {
        KotlinLine line = clause.line();
        return line.endsHead(clause.to())
                && line.opening(clause.to()) == clause.from() - 1
                && !new KotlinCode(line, clause.from() + 1, line.end()).has("!", "&&", "||");
    }

    /** A name or a chain of calls, perhaps after a {@code !}, that is tested. */
    private static @Nullable KotlinCode clauseAt(KotlinLine line, int start) {
        int name = line.get(start).is("!") ? start + 1 : start;
        if (!line.get(name).isWord()
                || line.get(name).is("if", "return", "else", "true", "false")
                || !line.get(start - 1).is("(", "&&", "||", "=", "return", "{", "->", ",")) {
            return null;
        }
        int end = name + 1;
        while (line.get(end).is(".", "(", "[", "!!") && !KotlinCode.endsBefore(line, end)) {
            end = line.get(end).is(".") ? end + 2 : line.closing(end) + 1;
        }
        boolean ends =
                line.get(end).is(")", "}", ";", ",", "&&", "||")
                        || KotlinCode.endsBefore(line, end);
        boolean tested =
                name > start
                        || line.get(start - 1).is("&&", "||")
                        || line.get(end).is("&&", "||")
                        || (line.endsHead(end) && line.opening(end) == start - 1);
        return ends && tested ? new KotlinCode(line, start, end) : null;
    }
}
