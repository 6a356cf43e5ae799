package dev.mutastic.maven.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Finds the topmost aggregator on disk, which Maven does not know if it starts in a module. */
public final class ProjectRoot {
    private ProjectRoot() {}

    /** The folder that holds {@code .mutastic}. */
    public static Path of(Build build) {
        Set<Path> known = new LinkedHashSet<>();
        for (MavenProject project = build.project();
                project != null;
                project = project.getParent()) {
            if (project.getFile() != null) {
                known.add(project.getFile().toPath());
            }
        }
        build.session().getAllProjects().stream()
                .filter(project -> !project.getModules().isEmpty())
                .forEach(project -> known.add(project.getFile().toPath()));
        return of(build.project().getBasedir().toPath(), known);
    }

    /**
     * @param knownPoms poms that may list the module though they are not in a folder above it
     */
    static Path of(Path module, Collection<Path> knownPoms) {
        Path root = module.toAbsolutePath().normalize();
        Set<Path> seen = new HashSet<>();
        while (seen.add(root)) {
            Path below = root;
            Stream<Path> above =
                    Stream.iterate(below.getParent(), Objects::nonNull, Path::getParent)
                            .map(folder -> folder.resolve("pom.xml"));
            root =
                    Stream.concat(above, knownPoms.stream())
                            .map(pom -> pom.toAbsolutePath().normalize())
                            .filter(pom -> !seen.contains(pom.getParent()) && lists(pom, below))
                            .findFirst()
                            .map(Path::getParent)
                            .orElse(below);
        }
        return root;
    }

    /** Every profile counts, so that the root does not depend on which are active. */
    private static boolean lists(Path pom, Path module) {
        Xpp3Dom project;
        try (InputStream input = Files.newInputStream(pom)) {
            project = Xpp3DomBuilder.build(input, null);
        } catch (IOException | XmlPullParserException noPom) {
            return false;
        }
        List<String> names =
                Stream.concat(Stream.of(project), children(project, "profiles"))
                        .flatMap(
                                part ->
                                        Stream.concat(
                                                children(part, "modules"),
                                                children(part, "subprojects")))
                        .map(Xpp3Dom::getValue)
                        .filter(Objects::nonNull)
                        .toList();
        if (names.isEmpty()) {
            // From model 4.1.0 on, such a pom takes in the folders next to it.
            return text(project, "packaging").equals("pom")
                    && !List.of("4.0.0", "").contains(text(project, "modelVersion"))
                    && Objects.equals(pom.getParent(), module.getParent());
        }
        return names.stream().anyMatch(name -> module.equals(folderOf(pom, name)));
    }

    private static @Nullable Path folderOf(Path pom, String module) {
        try {
            Path path = pom.resolveSibling(module.replace('\\', '/')).normalize();
            return Files.isRegularFile(path) ? path.getParent() : path;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private static Stream<Xpp3Dom> children(Xpp3Dom parent, String name) {
        return Stream.of(parent.getChildren(name)).flatMap(list -> Stream.of(list.getChildren()));
    }

    private static String text(Xpp3Dom parent, String name) {
        return Optional.ofNullable(parent.getChild(name)).map(Xpp3Dom::getValue).orElse("");
    }
}
