package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.instrument.Hooks;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.ClassRequest;
import dev.mutastic.worker.protocol.Form;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Instruments the classes that workers load. */
public final class ClassServer {
    private record Hooked(String name, int hash) {}

    private final Map<Hooked, byte[]> hooked = new ConcurrentHashMap<>();
    private volatile @Nullable Instrumenter instrumenter;
    private volatile @Nullable RuntimeException failure;
    private volatile UnaryOperator<byte[]> afterProbes = UnaryOperator.identity();
    private volatile UnaryOperator<byte[]> afterSwitches = UnaryOperator.identity();

    /** Workers load no class of the project before this is called. */
    public void use(Instrumenter next) {
        instrumenter = next;
    }

    /** Adds a last change to the classes that take {@link Form#RECORDING}. */
    public void afterProbes(UnaryOperator<byte[]> change) {
        afterProbes = change;
    }

    /** Adds a last change to the classes that take {@link Form#SWITCHED} or {@link Form#SINGLE}. */
    public void afterSwitches(UnaryOperator<byte[]> change) {
        afterSwitches = change;
    }

    /** A class that went in as compiled would make every verdict on it wrong. */
    void check() {
        RuntimeException known = failure;
        if (known != null) {
            throw known;
        }
    }

    /** From now on no answer of a worker counts, nor does its end say anything of a mutant. */
    void stop(RuntimeException why) {
        failure = why;
    }

    byte[] answer(ClassRequest request) {
        Instrumenter project = instrumenter;
        try {
            if (request.library) {
                return hooked.computeIfAbsent(
                        new Hooked(request.name, Arrays.hashCode(request.bytes)),
                        key -> Hooks.addTo(request.name, request.bytes));
            }
            if (project == null || request.name.isEmpty()) {
                return request.bytes;
            }
            byte[] bytes =
                    project.instrument(request.name, request.bytes, request.form, request.mutant);
            return switch (request.form) {
                case RECORDING -> afterProbes.apply(bytes);
                case SWITCHED, SINGLE -> afterSwitches.apply(bytes);
                default -> bytes;
            };
        } catch (RuntimeException e) {
            String next =
                    request.library
                            ? "The tests' JDK may be newer than this Mutastic knows. Upgrade Mutastic, or test on an older JDK."
                            : "Leave it out with mutastic.excludes, and please report this.";
            failure =
                    new SetupException(
                            "Cannot instrument " + request.name + ": " + e + "\n" + next, e);
            return request.bytes;
        }
    }
}
