package dev.mutastic.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles source files with other compilers than javac, against the tests' class path. */
public final class OtherCompilers {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private OtherCompilers() {}

    public static void eclipse(Path source, Path classes) {
        StringWriter messages = new StringWriter();
        PrintWriter output = new PrintWriter(messages);
        String[] arguments = {
            "-17", "-g", "-proc:none", "-d", classes.toString(), source.toString()
        };
        assertThat(BatchCompiler.compile(arguments, output, output, null))
                .withFailMessage(messages::toString)
                .isTrue();
    }

    /** Compiles and weaves all the files in the folder. */
    public static void aspectj(Path sources, Path classes) {
        List<String> errors = new ArrayList<>();
        String[] arguments = {
            "-17",
            "-g",
            "-proc:none",
            "-cp",
            CLASS_PATH,
            "-d",
            classes.toString(),
            "-sourceroots",
            sources.toString()
        };
        org.aspectj.tools.ajc.Main.bareMain(arguments, false, errors, errors, null, null, null);
        assertThat(errors).isEmpty();
    }

    /**
     * @param indy whether calls are compiled as Groovy 4 does by default, or as its elders did
     */
    public static void groovy(Path source, Path classes, boolean indy) {
        CompilerConfiguration settings = new CompilerConfiguration();
        settings.setTargetDirectory(classes.toFile());
        settings.getOptimizationOptions().put(CompilerConfiguration.INVOKEDYNAMIC, indy);
        CompilationUnit unit = new CompilationUnit(settings);
        unit.addSource(source.toFile());
        unit.compile();
    }
}
