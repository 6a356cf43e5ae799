package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Stubs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Takes the stubs that Mockito's strictness objects to out of drafts. A copy that is cut short
 * often has one, which fails that test or, with JUnit 4's runner, its whole class.
 *
 * @param failures what the tests that failed with no mutant in said
 */
record UnusedStubs(List<String> failures) {
    /** Has the drafts of a class proved again where that changed them, or what they ran beside. */
    void revise(PastedClass ran, Map<Proof.Candidate, ProofResult> results) {
        List<Proof.Candidate> own =
                results.keySet().stream()
                        .filter(each -> each.draft().target().equals(ran.target()))
                        .toList();
        boolean unchecked =
                ran.runsWithMockito()
                        && own.stream()
                                .map(results::get)
                                .anyMatch(
                                        each ->
                                                each instanceof ProofResult.Failed failed
                                                        && failed.fault()
                                                                .startsWith("did not pass: "));
        boolean inTheWay =
                own.stream().anyMatch(each -> removedFrom(each.draft(), ran).isPresent());
        for (Proof.Candidate candidate : own) {
            Draft draft = candidate.draft();
            ProofResult result = results.get(candidate);
            boolean again =
                    result instanceof ProofResult.Failed failed
                            ? inTheWay
                                    && failed.fault()
                                            .matches(
                                                    "did not catch: it did not run.*|.* fails beside it")
                            : unchecked && Stubs.areIn(draft.test());
            removedFrom(draft, ran)
                    .or(() -> again ? Optional.of(draft) : Optional.empty())
                    .ifPresent(next -> results.put(candidate, new ProofResult.Again(next)));
        }
    }

    private Optional<Draft> removedFrom(Draft draft, PastedClass ran) {
        Pattern place =
                Pattern.compile(
                        "-> at "
                                + Pattern.quote(
                                        draft.target().className() + "." + draft.test().name())
                                + "\\([^:)]*:(\\d+)\\)");
        List<Integer> lines =
                failures.stream()
                        .filter(failure -> failure.contains("UnnecessaryStubbingException"))
                        .flatMap(failure -> place.matcher(failure).results())
                        .map(
                                found ->
                                        Integer.parseInt(found.group(1))
                                                - ran.linesBefore(draft.test().code()))
                        .toList();
        return Stubs.without(draft.test(), lines).map(draft::withTest);
    }
}
