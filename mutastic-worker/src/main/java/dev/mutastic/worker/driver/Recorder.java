package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.ChildJvms;
import dev.mutastic.worker.agent.ClassReads;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.FileUses;
import dev.mutastic.worker.agent.Initialisations;
import dev.mutastic.worker.agent.InputLog;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.LibraryEffects;
import dev.mutastic.worker.agent.LibraryState;
import dev.mutastic.worker.agent.OutwardCalls;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Reached;
import dev.mutastic.worker.agent.SharedObjects;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.UnseenWriters;
import dev.mutastic.worker.protocol.Initialisation;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.TestNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Cuts a coverage run into spans at the framework's events, and says whose each one is. */
final class Recorder {
    private final Result result;
    private final Map<String, TestNode> nodes = new HashMap<>();
    private final Set<String> entered = new HashSet<>();
    private final boolean serial;
    private Environment environment = new Environment();
    private long since = System.nanoTime();
    private String lastClass = "";

    /** Since the libraries were last looked at. */
    private boolean calledOutward;

    Recorder(Result result, boolean serial) {
        this.result = result;
        this.serial = serial;
        Probes.take(false);

        LibraryCommands.take(true);
        Probes.record(true);
        FileUses.record(true);
        ClassReads.record(true);
    }

    void close() {
        result.statistics = LibraryState.statistics();
        Probes.record(false);
        FileUses.record(false);
        ClassReads.record(false);
    }

    void discovered(String className) {
        cut(className).discovery = true;
    }

    void planned(TestPlan plan, ConfigurationParameters settings) {
        for (TestIdentifier root : plan.getRoots()) {
            add(root, plan, settings);
        }
    }

    /**
     * Frameworks build a test's instance before they announce the test, so what came before belongs
     * to it; except that before a container's first test there is also the container's set-up.
     */
    void started(TestIdentifier test) {
        TestNode node = nodes.get(test.getUniqueId());
        if (node == null) {
            return;
        }
        node.started = true;
        TestNode parent = nodes.get(node.parent);
        boolean first = entered.add(node.parent);
        if (parent == null) {
            cut(node.id);
        } else if (!parent.parent.isEmpty()) {
            // A test's libraries are looked at once, as it ends.
            cut(first ? parent.id : node.id, first);
        } else {
            startedClass(node, parent);
        }
    }

    void skipped(TestIdentifier test) {
        TestNode node = nodes.get(test.getUniqueId());
        if (node != null) {
            TestNode parent = nodes.get(node.parent);
            boolean inClass = parent != null && !parent.parent.isEmpty();
            cut(inClass && entered.add(node.parent) ? node.parent : node.id);
        }
    }

    void finished(TestIdentifier test, String knownAs) {
        TestNode node = nodes.get(knownAs);
        if (node != null && test.isTest()) {
            node.tests++;
        }
        // TestNG ends a data provider's method only after other tests have run.
        if (test.getUniqueId().equals(knownAs) || knownAs.startsWith("[engine:testng]")) {
            cut(knownAs);
        }
    }

    boolean knows(String id) {
        return nodes.containsKey(id);
    }

    private void startedClass(TestNode node, TestNode engine) {
        // TestNG runs the suite-level set-up of every class before it announces any.
        boolean forAll =
                engine.id.equals("[engine:testng]") || engine.id.contains(ProviderEngine.ID);
        RecordedSpan span = cut(forAll ? engine.id : node.id);
        // Before JUnit 4.13, a class is announced as finished before its @AfterClass runs.
        if (lastClass.startsWith("[engine:junit-vintage]")
                && span.hits.length > 0
                && isOldJunit()) {
            RecordedSpan shared = new RecordedSpan();
            shared.owner = lastClass;
            shared.hits = span.hits;
            result.spans.add(shared);
        }
        lastClass = node.id;
    }

    private static boolean isOldJunit() {
        return ClassLoader.getSystemResource("org/junit/runner/OrderWith.class") == null;
    }

    private void add(TestIdentifier test, TestPlan plan, ConfigurationParameters settings) {
        if (!knows(test.getUniqueId())) {
            TestNode node = new TestNode();
            node.id = test.getUniqueId();
            node.parent = test.getParentId().orElse("");
            node.name = TestIdentities.of(test, plan);
            // Of tests that run side by side, there is no telling which one reached what.
            node.indivisible = !serial || TestIdentities.indivisible(test, plan, settings);
            nodes.put(node.id, node);
            result.nodes.add(node);
        }
        for (TestIdentifier child : plan.getChildren(test)) {
            add(child, plan, settings);
        }
    }

    private RecordedSpan cut(String owner) {
        return cut(owner, true);
    }

    private RecordedSpan cut(String owner, boolean withLibraries) {
        RecordedSpan span = new RecordedSpan();
        span.owner = owner;
        span.nanos = System.nanoTime() - since;
        span.turns = Steps.turnsTaken();
        span.work = Steps.workDone();
        Steps.forgive();
        Probes.Taken probes = Probes.take(Statics.initialising());
        span.entered = Entered.take();
        span.inputs = InputLog.take();
        span.hits = probes.hits;
        span.initialiserHits = probes.initialiserHits;
        span.marks = probes.marks;
        span.concurrent = probes.concurrent;
        addReaders(span);
        Statics.Taken statics = Statics.take();
        span.calledOutward = OutwardCalls.take();
        span.readFields = statics.read;
        span.writtenFields = statics.written;
        span.changedFields = statics.changed;
        span.countedFields = statics.counted;
        span.changedEnvironment = environment.changes();
        for (Initialisations.Ended ended : statics.initialised) {
            Initialisation done = new Initialisation();
            done.classes = ended.classes;
            done.hits = ended.hits;
            done.built = ended.built;
            span.initialised.add(done);
        }
        if (!span.changedEnvironment.isEmpty()) {
            environment = new Environment();
        }
        span.mayWriteUnseen =
                span.ranProcess
                        || (UnseenWriters.hasNativeCode()
                                && (span.calledOutward || span.hits.length > 0));
        addFiles(span);
        calledOutward |= span.calledOutward;
        if (withLibraries) {
            addLibraries(span);
        }
        SharedObjects.Taken shared = SharedObjects.take();
        span.sharesObjectsWith = shared.spans;
        span.sharesUnseenState = !shared.seenWhole;
        result.spans.add(span);
        since = System.nanoTime();
        return span;
    }

    private void addLibraries(RecordedSpan span) {
        LibraryEffects commands = LibraryCommands.take(calledOutward);
        calledOutward = false;
        span.storedContents = commands.contents;
        span.commands = commands.given;
        span.commandsOutsideInitialisers = commands.outsideInitialisers;
        span.touchingCommands = commands.touching;
        span.writingCommands = commands.writing;
        span.settingCalls = commands.setting;
        span.setByNoCall = commands.setByNoCall;
        span.committed = commands.committed;
        span.storedData = commands.storedData;
        span.changedLibraries = commands.changed;
        span.storedInLibraries = commands.storedIn;
        span.keptProjectObject = commands.keptProjectObject;
        span.beanFields = commands.beanFields;
        span.libraryFields = commands.libraryFields;
    }

    private static void addFiles(RecordedSpan span) {
        for (Map.Entry<String, FileUses.Use> entry : FileUses.take().entrySet()) {
            FileUses.Use use = entry.getValue();
            if (use.readFirst) {
                span.readFiles.add(entry.getKey());
            }
            if (use.written) {
                span.writtenFiles.add(entry.getKey());
            }
            if (use.isNew) {
                span.newFiles.add(entry.getKey());
            }
            if (use.disposable) {
                span.createdFiles.add(entry.getKey());
            }
        }
    }

    private static void addReaders(RecordedSpan span) {
        span.readClasses = ClassReads.take();
        span.readArchives = ClassReads.takeArchives();
        span.decodedStandIn = ClassReads.takeDecoded();
        span.ranProcess = ChildJvms.takeRan();
        span.leftProcess = ChildJvms.anyRunning();
        span.reached = Reached.takeOwn();
        span.reachedInChild = Reached.takeChildren();
    }
}
