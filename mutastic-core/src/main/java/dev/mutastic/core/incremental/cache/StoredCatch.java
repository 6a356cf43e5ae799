package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.worker.protocol.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a verdict needs of a test's failure.
 *
 * @param suite the name of the test's suite
 * @param detail only where no exception says what happened
 * @param where only for a test that did not finish
 */
record StoredCatch(
        String suite,
        Failure.Kind kind,
        String id,
        String test,
        List<String> exceptions,
        Failure.Thrower thrower,
        String detail,
        @Nullable Frame where) {

    static StoredCatch of(EarlierVerdicts.Catch caught, List<Path> roots) {
        Failure failure = caught.failure();
        return new StoredCatch(
                caught.suite().setup().name(),
                failure.kind,
                failure.id,
                failure.test,
                List.copyOf(failure.exceptions),
                failure.thrower,
                failure.exceptions.isEmpty() ? failure.detail.lines().findFirst().orElse("") : "",
                isKill(failure.kind) ? null : Frame.parse(failure.where, roots).orElse(null));
    }

    boolean killed() {
        return isKill(kind);
    }

    /** The frame as a stack trace would print it today, or empty. */
    String whereToday(List<Path> roots) {
        return where == null ? "" : where.print(roots);
    }

    /** Empty if the test takes no part today. */
    Optional<EarlierVerdicts.Catch> among(List<Suite> suites, List<Path> roots) {
        Failure failure = new Failure();
        failure.kind = kind;
        failure.id = id;
        failure.test = test;
        failure.exceptions = exceptions;
        failure.thrower = thrower;
        failure.detail = detail;
        failure.where = whereToday(roots);
        failure.mutantRan = true;
        return suites.stream()
                .filter(each -> each.setup().name().equals(suite) && !each.tests().isLeftOut(id))
                .filter(each -> id.isEmpty() || !each.tests().withId(id).isEmpty())
                .findFirst()
                .map(each -> new EarlierVerdicts.Catch(each, failure));
    }

    private static boolean isKill(Failure.Kind kind) {
        return kind == Failure.Kind.THREW || kind == Failure.Kind.EXITED;
    }
}
