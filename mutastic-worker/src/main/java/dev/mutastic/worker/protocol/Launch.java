package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The engine's first message: how Surefire would run the tests. */
public final class Launch {
    public Map<String, String> systemProperties = new HashMap<>();
    public boolean enableAssertions;
    public List<String> projectRoots = new ArrayList<>();
    public List<String> testClasses = new ArrayList<>();
    public List<String> methodPatterns = new ArrayList<>();
    public Map<String, String> providerProperties = new HashMap<>();
    public String runOrder = "";

    /** Whether the project's own provider runs the tests, and is on the class path. */
    public boolean ownProvider;

    /** Whether a class is looked into only when its turn comes. */
    public boolean classAtATime;

    /** How often a test that fails is run again, and forgiven if it then passes. */
    public int reruns;

    public String buildFolder = "";

    /** As in {@link Plan}, for a JVM that gets none. */
    public String standIns = "";

    /** The real paths of what workers start from. */
    public List<String> needed = new ArrayList<>();

    /** Classes of the JDK and the test frameworks that get hooks, by binary name. */
    public List<String> hookedClasses = new ArrayList<>();

    /** Whether the first run of the suite is to give {@link Result#preloadable}. */
    public boolean listsPreloadable;

    /** Classes to load until the next message comes. */
    public List<String> preload = new ArrayList<>();
}
