package dev.mutastic.maven.stage;

import dev.mutastic.core.review.check.CompileErrors;
import dev.mutastic.core.review.check.Remark;
import java.util.List;
import org.apache.maven.plugin.AbstractMojoExecutionException;

/** Says why a module did not compile. */
final class BuildFailures {
    private BuildFailures() {}

    /** The compiler's errors or, if it gave none, one remark with Maven's own words. */
    static List<Remark> of(Exception failure) {
        String report = "";
        for (Throwable at = failure; at != null; at = at.getCause()) {
            // The short message has an error only if there is just one.
            if (at instanceof AbstractMojoExecutionException step
                    && step.getLongMessage() != null) {
                report = step.getLongMessage();
            }
        }
        List<Remark> errors = CompileErrors.parse(report);
        if (!errors.isEmpty()) {
            return errors;
        }
        String message = String.valueOf(failure.getMessage());
        String whole = message.contains(report.strip()) ? message : message + " " + report;
        return List.of(new Remark(null, 0, whole.strip().replaceAll("\\s+", " ")));
    }
}
