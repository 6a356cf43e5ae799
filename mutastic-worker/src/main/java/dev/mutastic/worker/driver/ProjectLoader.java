package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.CopiedClasses;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Launch;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/** A new copy of the project's classes and tests, over the same dependencies. */
final class ProjectLoader extends URLClassLoader implements CopiedClasses.Loader {
    static {
        registerAsParallelCapable();
    }

    private ProjectLoader(URL[] roots) {
        super(roots, getSystemClassLoader());
    }

    static ProjectLoader of(Launch launch) throws MalformedURLException {
        URL[] roots = new URL[launch.projectRoots.size()];
        for (int i = 0; i < roots.length; i++) {
            roots[i] = new File(launch.projectRoots.get(i)).toURI().toURL();
        }
        ProjectLoader loader = new ProjectLoader(roots);
        loader.setDefaultAssertionStatus(launch.enableAssertions);
        return loader;
    }

    /** What is a named module in this JVM is one in the copy too. */
    static ProjectLoader withModules(Launch launch)
            throws IOException, ReflectiveOperationException {
        ProjectLoader loader = of(launch);
        ModuleCopies.define(launch.projectRoots, loader);
        return loader;
    }

    /** From Java 9 on, this overrides the method by which a named module finds a class. */
    protected @Nullable Class<?> findClass(String module, String name) {
        try {
            return findClass(name);
        } catch (ClassNotFoundException none) {
            return null;
        }
    }

    /** The same for a resource. */
    protected @Nullable URL findResource(String module, String name) {
        return findResource(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!Effects.isProjectClass(name)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }

    /** The parent already has every resource, and none may be found twice. */
    @Override
    public Enumeration<URL> findResources(String name) {
        return Collections.emptyEnumeration();
    }
}
