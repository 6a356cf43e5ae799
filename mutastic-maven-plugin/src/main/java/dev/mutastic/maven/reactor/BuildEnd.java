package dev.mutastic.maven.reactor;

import dev.mutastic.events.model.SetupException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;

/** A last word in the build, after every module and before Maven's summary, even if one failed. */
public final class BuildEnd {
    private BuildEnd() {}

    /**
     * @param action gives the line to fail the build with, if any
     */
    public static void then(MavenSession session, Supplier<Optional<String>> action) {
        MavenExecutionRequest request = session.getRequest();
        ExecutionListener maven =
                Objects.requireNonNullElseGet(
                        request.getExecutionListener(), AbstractExecutionListener::new);
        request.setExecutionListener(
                (ExecutionListener)
                        Proxy.newProxyInstance(
                                BuildEnd.class.getClassLoader(),
                                new Class<?>[] {ExecutionListener.class},
                                (proxy, method, arguments) -> {
                                    if (method.getName().equals("sessionEnded")) {
                                        run(action, ((ExecutionEvent) arguments[0]).getSession());
                                    }
                                    try {
                                        return method.invoke(maven, arguments);
                                    } catch (InvocationTargetException e) {
                                        throw Objects.requireNonNullElse(e.getCause(), e);
                                    }
                                }));
    }

    private static void run(Supplier<Optional<String>> action, MavenSession session) {
        Optional<String> failure;
        try {
            failure = action.get();
        } catch (SetupException e) {
            failure = Optional.of(String.valueOf(e.getMessage()));
        }
        failure.ifPresent(line -> session.getResult().addException(new MojoFailureException(line)));
    }
}
