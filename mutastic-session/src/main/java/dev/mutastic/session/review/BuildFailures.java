package dev.mutastic.session.review;

import dev.mutastic.core.review.check.CompileErrors;
import dev.mutastic.core.review.check.Remark;
import dev.mutastic.session.project.CompileFailure;
import java.util.List;

/** Says why a module did not compile. */
final class BuildFailures {
    private BuildFailures() {}

    /** The compiler's errors or, if it gave none, one remark with the build's own words. */
    static List<Remark> of(CompileFailure failure) {
        String report = failure.report();
        List<Remark> errors = CompileErrors.parse(report);
        if (!errors.isEmpty()) {
            return errors;
        }
        String message = String.valueOf(failure.getMessage());
        String whole = message.contains(report.strip()) ? message : message + " " + report;
        return List.of(new Remark(null, 0, whole.strip().replaceAll("\\s+", " ")));
    }
}
