package dev.mutastic.worker.lab;

import java.net.URLClassLoader;

/** What the lab needs of the worker that it lives in. */
public interface LabHost {
    /** A new copy of the project's classes. */
    URLClassLoader newLoader();

    /** Puts the JVM-wide settings back, and says whether any had changed. */
    boolean restoreEnvironment();

    /** A run of a script begins, and has the clock to itself. */
    void startClock();

    /** How often the clock has had to stop a script of this experiment. */
    int clockStops();
}
