package dev.mutastic.core.engine.request;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.Asked;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mutants that someone asked for.
 *
 * @param ids short ids and fingerprints, in lower case, each once
 */
public record MutantIds(List<String> ids) {
    private static final Pattern FORM = Pattern.compile("m?([0-9a-f]{8})([0-9a-f]{8})?");

    /**
     * @param parameter names the list in an error
     */
    public static MutantIds parse(List<String> typed, String parameter) {
        return new MutantIds(typed.stream().map(id -> normal(id, parameter)).distinct().toList());
    }

    public boolean namesFingerprint(String fingerprint) {
        return ids.stream().anyMatch(id -> names(id, fingerprint));
    }

    /** Whether every id names exactly one of the fingerprints, which may be repeated. */
    public boolean nameOneEach(List<String> fingerprints) {
        return ids.stream()
                .allMatch(
                        id ->
                                fingerprints.stream()
                                                .filter(each -> names(id, each))
                                                .distinct()
                                                .count()
                                        == 1);
    }

    public boolean names(Mutant mutant) {
        return ids.contains(mutant.id()) || ids.contains(mutant.fingerprint());
    }

    public static boolean names(String id, String fingerprint) {
        return id.startsWith("m")
                ? fingerprint.startsWith(id.substring(1))
                : fingerprint.equals(id);
    }

    /**
     * What became of each id in one module.
     *
     * @param candidates the mutants that the ids were looked for among
     * @param results by fingerprint; a mutant of another shard has none
     */
    public List<Asked> answers(
            String module, List<Mutant> candidates, Map<String, Status> results) {
        List<Asked> answers = new ArrayList<>();
        for (String id : ids) {
            Function<Mutant, String> name = id.startsWith("m") ? Mutant::id : Mutant::fingerprint;
            List<Asked.Found> found = new ArrayList<>();
            for (Mutant mutant : candidates) {
                Status status = results.get(mutant.fingerprint());
                if (status != null && name.apply(mutant).equals(id)) {
                    found.add(new Asked.Found(module, mutant.fingerprint(), status));
                }
            }
            answers.add(new Asked(id, found, candidates.stream().map(name).toList()));
        }
        return answers;
    }

    private static String normal(String typed, String parameter) {
        Matcher id = FORM.matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (!id.matches()) {
            throw new SetupException(
                    "\"%s\" in %s is not a mutant's id.\nAn id is m and eight hex digits, as in m855c8e3c, or a fingerprint of sixteen. Separate ids with commas."
                            .formatted(typed, parameter));
        }
        return id.group(2) == null ? "m" + id.group(1) : id.group(1) + id.group(2);
    }
}
