package dev.mutastic.maven.it;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes an Invoker project a git checkout with a change. Its {@code prebuild.bsh} calls it. */
public final class ChangedCheckout {
    private ChangedCheckout() {}

    /** The branch {@code main} has {@code before} in the file, and {@code HEAD} has it as it is. */
    public static void make(File project, String file, String now, String before) throws Exception {
        Path source = project.toPath().resolve(file);
        String text = Files.readString(source);
        git(project, "init --template=");
        git(project, "symbolic-ref HEAD refs/heads/main");
        Files.writeString(source, text.replace(now, before));
        git(project, "add " + Path.of(file).getName(0));
        git(project, "commit --message=Before");
        git(project, "checkout -b work");
        Files.writeString(source, text);
        git(project, "commit --all --message=Now");
    }

    static void git(File project, String arguments) throws Exception {
        String command = "git -c user.name=Test -c user.email=test@example.com " + arguments;
        ProcessBuilder builder = new ProcessBuilder(command.split(" ")).directory(project);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", new File(project, "absent").toString());
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + ": " + output);
        }
    }
}
