package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.advice.suggest.proof.SourceCompiler.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles classes together, leaving out the added methods that errors point at until none is. */
final class Compilation {
    /** One added method of one class. */
    record Method(String className, String code) {}

    private Compilation() {}

    /** The methods that were left out, each with its error. */
    static Map<Method, String> run(SourceCompiler compiler, List<PastedClass> classes, Path output)
            throws IOException {
        Map<Method, String> rejected = new HashMap<>();
        while (true) {
            List<PastedClass> left =
                    classes.stream().filter(type -> !type.methods().isEmpty()).toList();
            for (PastedClass type : left) {
                type.write();
            }
            List<Problem> problems =
                    left.isEmpty()
                            ? List.of()
                            : compiler.compile(
                                    left.stream().map(PastedClass::file).toList(), output);
            if (problems.isEmpty()) {
                return rejected;
            }
            int before = rejected.size();
            for (PastedClass type : left) {
                for (Problem problem : in(type, problems)) {
                    type.methodAt(problem.line())
                            .ifPresent(method -> reject(type, method, problem, rejected));
                }
            }
            if (rejected.size() == before) {
                rejectClasses(left, problems, rejected);
            }
        }
    }

    /** No error is in an added method, so the classes that have one are lost, or else all are. */
    private static void rejectClasses(
            List<PastedClass> classes, List<Problem> problems, Map<Method, String> rejected) {
        boolean placed = classes.stream().anyMatch(type -> !in(type, problems).isEmpty());
        for (PastedClass type : classes) {
            Optional<Problem> cause = (placed ? in(type, problems) : problems).stream().findFirst();
            cause.ifPresent(
                    problem ->
                            type.methods()
                                    .forEach(method -> reject(type, method, problem, rejected)));
        }
    }

    private static List<Problem> in(PastedClass type, List<Problem> problems) {
        return problems.stream().filter(problem -> type.file().equals(problem.file())).toList();
    }

    private static void reject(
            PastedClass type, String method, Problem problem, Map<Method, String> rejected) {
        type.remove(method);
        rejected.put(
                new Method(type.target().className(), method),
                problem.message().strip().replaceAll("\\s+", " "));
    }
}
