package dev.mutastic.core.incremental.cache;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.mutastic.core.incremental.impact.Input;
import dev.mutastic.core.incremental.impact.ProjectPart;
import dev.mutastic.worker.agent.InputKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;

/** Names the project's files on which stored verdicts depend, without reading the verdicts. */
public final class StoredInputs {
    private StoredInputs() {}

    /**
     * Those that tests read or looked for, and the folders that they listed.
     *
     * @param cache the folder with every module's verdicts
     */
    public static Set<Path> filesIn(Path root, Path cache) {
        Set<Path> files = new HashSet<>();
        try (DirectoryStream<Path> stores = Files.newDirectoryStream(cache, "*" + Store.VERDICTS)) {
            for (Path store : stores) {
                for (Input input : inputsOf(store)) {
                    Path file = root.resolve(input.name()).normalize();
                    if (file.startsWith(root)
                            && (input.kind() == InputKind.LISTING || !Files.isDirectory(file))) {
                        files.add(file);
                    }
                }
            }
        } catch (IOException | InvalidPathException missingOrDamaged) {
            // The next run says what is wrong with the cache.
        }
        return files;
    }

    private static List<Input> inputsOf(Path store) throws IOException {
        List<Input> inputs = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(store);
                JsonParser json = StoreContents.JSON.createParser(new GZIPInputStream(bytes))) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.START_OBJECT && field.equals("parts")) {
                    for (String key = json.nextFieldName();
                            key != null;
                            key = json.nextFieldName()) {
                        json.nextToken();
                        if (ProjectPart.parse(key) instanceof Input input && input.isFile()) {
                            inputs.add(input);
                        }
                    }
                    break;
                }
                json.skipChildren();
            }
        }
        return inputs;
    }
}
