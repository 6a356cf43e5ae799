package dev.mutastic.worker.driver;

import static java.util.Collections.emptySet;
import static java.util.Collections.singleton;

import dev.mutastic.worker.agent.Agent;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Defines the project's named modules once more, in a layer of their own, with the access that the
 * command line gave the first ones. All by reflection, as this code must also load on Java 8.
 */
final class ModuleCopies {
    private final Class<?> layer = Class.forName("java.lang.ModuleLayer");
    private final Class<?> module = Class.forName("java.lang.Module");
    private final Class<?> finder = Class.forName("java.lang.module.ModuleFinder");
    private final Object boot = layer.getMethod("boot").invoke(null);
    private final Object configuration = call(boot, "configuration");
    private final Method isExported = module.getMethod("isExported", String.class, module);
    private final Method isOpen = module.getMethod("isOpen", String.class, module);

    /** By name. Each lists the packages that were patched in too. */
    private final Map<Object, Object> references = new HashMap<>();

    private ModuleCopies(List<String> projectRoots)
            throws ReflectiveOperationException, IOException {
        Set<File> roots = new HashSet<>();
        for (String root : projectRoots) {
            roots.add(new File(root).getCanonicalFile());
        }
        Method location = Class.forName("java.lang.module.ModuleReference").getMethod("location");
        for (Object resolved : (Set<?>) call(configuration, "modules")) {
            Object reference = call(resolved, "reference");
            URI at = (URI) ((Optional<?>) location.invoke(reference)).orElse(null);
            if (at != null
                    && "file".equals(at.getScheme())
                    && roots.contains(new File(at).getCanonicalFile())) {
                references.put(call(resolved, "name"), reference);
            }
        }
    }

    /** Before the loader has defined any class. */
    static void define(List<String> projectRoots, ClassLoader loader)
            throws ReflectiveOperationException, IOException {
        if (System.getProperty("jdk.module.path") != null) {
            new ModuleCopies(projectRoots).defineIn(loader);
        }
    }

    private void defineIn(ClassLoader loader) throws ReflectiveOperationException {
        Object ours =
                Proxy.newProxyInstance(
                        loader.getParent(),
                        new Class<?>[] {finder},
                        (self, method, arguments) ->
                                method.getName().equals("find")
                                        ? Optional.ofNullable(references.get(arguments[0]))
                                        : new HashSet<>(references.values()));
        Object paths = Array.newInstance(Path.class, 0);
        Object none = finder.getMethod("of", paths.getClass()).invoke(null, paths);
        Object resolved =
                configuration
                        .getClass()
                        .getMethod("resolve", finder, finder, Collection.class)
                        .invoke(configuration, ours, none, references.keySet());
        Function<String, ClassLoader> loaders = name -> loader;
        Object copies =
                layer.getMethod("defineModules", resolved.getClass(), Function.class)
                        .invoke(boot, resolved, loaders);

        List<Object> named = new ArrayList<>((Set<?>) call(boot, "modules"));
        Object unnamed = call(ClassLoader.class, loader.getParent(), "getUnnamedModule");
        Method find = layer.getMethod("findModule", String.class);
        for (Object name : references.keySet()) {
            Object first = ((Optional<?>) find.invoke(boot, name)).get();
            Object copy = ((Optional<?>) find.invoke(copies, name)).get();
            for (Object other : named) {
                Object counterpart =
                        ((Optional<?>) find.invoke(copies, call(other, "getName"))).get();
                allow(first, other, copy, counterpart);
                allow(other, first, counterpart, copy);
            }
            allow(first, unnamed, copy, unnamed);
            allow(first, unnamed, copy, call(ClassLoader.class, loader, "getUnnamedModule"));
        }
    }

    /** Has {@code from} read, and export and open to, {@code to} as the models do. */
    private void allow(Object fromModel, Object toModel, Object from, Object to)
            throws ReflectiveOperationException {
        Map<Object, Set<Object>> exports = new HashMap<>();
        Map<Object, Set<Object>> opens = new HashMap<>();
        for (Object name : (Set<?>) call(fromModel, "getPackages")) {
            if (lacks(isOpen, name, fromModel, toModel, from, to)) {
                opens.put(name, singleton(to));
            } else if (lacks(isExported, name, fromModel, toModel, from, to)) {
                exports.put(name, singleton(to));
            }
        }
        boolean reads = (Boolean) module.getMethod("canRead", module).invoke(fromModel, toModel);
        Agent.widen(from, reads ? singleton(to) : emptySet(), exports, opens);
    }

    private static boolean lacks(
            Method access, Object name, Object fromModel, Object toModel, Object from, Object to)
            throws ReflectiveOperationException {
        return (Boolean) access.invoke(fromModel, name, toModel)
                && !(Boolean) access.invoke(from, name, to);
    }

    private static Object call(Object receiver, String name) throws ReflectiveOperationException {
        return call(receiver.getClass(), receiver, name);
    }

    private static Object call(Class<?> type, Object receiver, String name)
            throws ReflectiveOperationException {
        return type.getMethod(name).invoke(receiver);
    }
}
