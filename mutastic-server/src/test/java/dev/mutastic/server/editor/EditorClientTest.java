package dev.mutastic.server.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.server.rpc.ServedShop;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Holds the server to the protocol's published schemas, through the editor's JSON-RPC library. */
@Timeout(300)
class EditorClientTest {
    private static final Path PACKAGES = Path.of("target", "editor-client").toAbsolutePath();

    @Test
    void discoversAndTestsByFileRangeAndMutant(@TempDir Path folder) throws Exception {
        Path script = install();
        ServedShop shop = new ServedShop(folder);
        Path log = folder.resolve("node.log");
        Process node =
                new ProcessBuilder("node", script.toString())
                        .directory(shop.file("").toFile())
                        .redirectError(log.toFile())
                        .start();
        try (LiveBuild build = shop.live()) {
            EditorServer.run(build, node.getInputStream(), node.getOutputStream());
            assertThat(node.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            node.destroy();
        }
        assertThat(log).content().contains("All answers fit.");
        assertThat(shop.file("app/out/mutastic/events.jsonl")).doesNotExist();
    }

    /** Gives the client's script, beside the packages that it imports. */
    private static Path install() throws IOException, InterruptedException {
        Path script = Files.createDirectories(PACKAGES).resolve("client.mjs");
        try (InputStream text = EditorClientTest.class.getResourceAsStream("client.mjs")) {
            Files.copy(text, script, StandardCopyOption.REPLACE_EXISTING);
        }
        String problem;
        try {
            Process npm =
                    new ProcessBuilder(
                                    File.separatorChar == '/' ? "npm" : "npm.cmd",
                                    "install",
                                    "--prefix",
                                    PACKAGES.toString(),
                                    "--ignore-scripts",
                                    "--no-audit",
                                    "--no-fund",
                                    "--prefer-offline",
                                    "--save-exact",
                                    "mutation-server-protocol@0.4.1",
                                    "zod@4.6.7",
                                    "json-rpc-2.0@1.7.1")
                            .redirectErrorStream(true)
                            .start();
            String said = new String(npm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            problem = npm.waitFor() == 0 ? "" : "npm could not install its packages: " + said;
        } catch (IOException e) {
            problem = "there is no npm on the PATH. Install Node.js 18 or later.";
        }
        if (Boolean.getBoolean("node.required")) {
            assertThat(problem).as("The test with the editor's client is required").isEmpty();
        } else if (!problem.isEmpty()) {
            System.err.println("Skipping the test with the editor's client: " + problem);
        }
        assumeTrue(problem.isEmpty(), problem);
        return script;
    }
}
