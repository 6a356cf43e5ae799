package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Agent;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.LibraryState;
import dev.mutastic.worker.agent.Transactions;
import dev.mutastic.worker.protocol.ClassRequest;
import dev.mutastic.worker.protocol.Form;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Has the engine instrument each class of the project as it is loaded, by whatever loader. The
 * class path stays the one Surefire would use.
 */
final class Transformer implements ClassFileTransformer {
    private static final int MANY_LOADERS = 8;

    private final EngineQuestions engine;
    private final Set<String> hooked;
    private final Map<String, Instrumented> known = new ConcurrentHashMap<>();

    private volatile Form form = Form.PLAIN;
    private volatile int mutant = -1;
    private volatile Set<String> singles = Collections.emptySet();
    private volatile int singleMutant = -1;
    private volatile boolean redefining;
    private volatile boolean failed;

    private static final class Instrumented {
        final ClassRequest request;
        final CompletableFuture<Object> answer;

        Instrumented(ClassRequest request, EngineQuestions engine) {
            this.request = request;
            this.answer = engine.ask(request);
        }
    }

    Transformer(EngineQuestions engine, List<String> hooked) {
        this.engine = engine;
        this.hooked = new HashSet<>(hooked);
    }

    void install() throws Exception {
        // Loads whatever a request needs, before any class has to wait for one.
        instrument("", new byte[0]);
        LibraryState.noteClassLoaded(ClassLoader.getSystemClassLoader(), "");
        Transactions.mayReport("Statement", new byte[0]);
        // Ending the JVM must never wait for the engine.
        Class.forName("java.lang.Shutdown");
        // The thread that asks the engine needs this class for its socket.
        try {
            Class.forName("java.lang.VirtualThread", false, null);
        } catch (ClassNotFoundException beforeJava21) {
            // Then there is nothing to hook.
        }
        // The thread that carries the requests uses this hooked class, and cannot wait for itself.
        Class.forName("java.io.RandomAccessFile");
        Instrumentation instrumentation = Agent.instrumentation();
        instrumentation.addTransformer(new HookTransformer(), true);
        instrumentation.addTransformer(this, false);
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> type : instrumentation.getAllLoadedClasses()) {
            if (hooked.contains(type.getName())) {
                loaded.add(type);
            }
        }
        instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
    }

    void use(Form next, int nextMutant) {
        form = next;
        mutant = nextMutant;
    }

    /** Has classes take this form from now on. Those that are loaded keep theirs. */
    void changeTo(Form next) {
        if (form != next) {
            known.clear();
            form = next;
        }
    }

    /** Has the engine asked anew for each class that is loaded from now on. */
    void forgetAnswers() {
        known.clear();
    }

    /** Has these classes loaded with this one mutant in them, until the next call. */
    void single(List<String> classes, int onlyMutant) {
        known.keySet().removeAll(singles);
        singles = new HashSet<>(classes);
        known.keySet().removeAll(singles);
        singleMutant = onlyMutant;
    }

    /** Whether a class may have been loaded as it was compiled. */
    boolean failed() {
        return failed;
    }

    /** Gives the classes that are already loaded another form, and keeps their state. */
    void redefineAs(Form next) throws ClassNotFoundException, UnmodifiableClassException {
        Map<String, Instrumented> before = new HashMap<>(known);
        known.clear();
        form = next;
        List<java.lang.instrument.ClassDefinition> definitions = new ArrayList<>();
        for (Class<?> type : lastingClasses()) {
            Instrumented old = before.get(type.getName());
            if (old != null) {
                byte[] bytes = instrument(type.getName(), old.request.bytes);
                definitions.add(new java.lang.instrument.ClassDefinition(type, bytes));
            }
        }
        redefining = true;
        try {
            Agent.instrumentation()
                    .redefineClasses(
                            definitions.toArray(new java.lang.instrument.ClassDefinition[0]));
        } finally {
            redefining = false;
        }
    }

    /**
     * Tests that make many loaders make new ones next time. Should one be used again, its mutant is
     * seen not to run, and is tried in fresh state.
     */
    private static List<Class<?>> lastingClasses() {
        List<Class<?>> classes = new ArrayList<>();
        Set<ClassLoader> loaders = new HashSet<>();
        for (Class<?> type : Agent.instrumentation().getAllLoadedClasses()) {
            if (Effects.mayHoldMutant(type.getName())) {
                classes.add(type);
                loaders.add(type.getClassLoader());
            }
        }
        if (loaders.size() > MANY_LOADERS) {
            classes.removeIf(type -> type.getClassLoader() != ClassLoader.getSystemClassLoader());
        }
        return classes;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String internalName,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        LibraryState.noteClassLoaded(loader, internalName);
        if (loader == null || internalName == null || (redefined != null && redefining)) {
            return null;
        }
        String name = internalName.replace('/', '.');
        boolean wanted =
                form == Form.PLAIN ? Effects.mayHoldMutant(name) : Effects.isProjectClass(name);
        return wanted ? instrument(name, bytes) : null;
    }

    private byte[] instrument(String name, byte[] bytes) {
        boolean done = false;
        try {
            Instrumented entry = known.get(name);
            if (entry == null || !Arrays.equals(entry.request.bytes, bytes)) {
                ClassRequest request = new ClassRequest();
                request.name = name;
                request.bytes = bytes;
                request.library = !name.isEmpty() && !Effects.isProjectClass(name);
                request.form = singles.contains(name) ? Form.SINGLE : form;
                request.mutant = singles.contains(name) ? singleMutant : mutant;
                entry = new Instrumented(request, engine);
                known.put(name, entry);
            }
            byte[] answer = (byte[]) entry.answer.join();
            done = true;
            return answer;
        } finally {
            if (!done) {
                failed = true;
            }
        }
    }

    /** A mock has none. It is no database, and would count each question as an interaction. */
    private static boolean hasClassFile(ClassLoader loader, String name) {
        return loader.getResource(name.replace('.', '/') + ".class") != null;
    }

    /** Hooks must come back whenever another agent retransforms one of these classes. */
    private final class HookTransformer implements ClassFileTransformer {
        @Override
        public byte @Nullable [] transform(
                @Nullable ClassLoader loader,
                @Nullable String internalName,
                @Nullable Class<?> redefined,
                @Nullable ProtectionDomain domain,
                byte[] bytes) {
            String name = internalName == null ? "" : internalName.replace('/', '.');
            boolean wanted =
                    hooked.contains(name)
                            || (loader != null
                                    && Transactions.mayReport(name, bytes)
                                    && hasClassFile(loader, name));
            return wanted && !Effects.isProjectClass(name) ? instrument(name, bytes) : null;
        }
    }
}
