package dev.mutastic.aggregator.merge;

import dev.mutastic.aggregator.store.Subfolder;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Event;
import dev.mutastic.events.FileDone;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.Ghost;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.SuggestedTest;
import java.nio.file.Path;
import java.util.List;

/**
 * Takes a module's events into a merged stream, where files are relative to the root.
 *
 * @param prefix the module's folder from the root, with its last slash; empty for the root itself
 */
public record Rebase(String module, String prefix) {
    public static Rebase of(ReactorModule module, Path root) {
        return new Rebase(module.id(), Subfolder.of(module.baseDirectory(), root).prefix());
    }

    public Event<?> apply(Event<?> event) {
        if (event instanceof MutantResult mutant) {
            return mutant(mutant);
        }
        if (event instanceof FileDone done) {
            return done.with(FileDone.MODULE, module)
                    .with(FileDone.FILE, fromRoot(done.get(FileDone.FILE)));
        }
        if (event instanceof FileTail tail) {
            return tail.with(FileTail.MODULE, module).with(FileTail.FILE, fromRoot(tail.file()));
        }
        if (event instanceof RunFinished last) {
            List<Ghost> ghosts = last.get(RunFinished.GHOSTS);
            if (ghosts != null) {
                return last.with(
                        RunFinished.GHOSTS,
                        ghosts.stream().map(each -> each.withFile(fromRoot(each.file()))).toList());
            }
        }
        return event;
    }

    public MutantResult mutant(MutantResult mutant) {
        Location location = mutant.location();
        MutantResult moved =
                mutant.with(MutantResult.MODULE, module)
                        .with(MutantResult.LOCATION, location.withFile(fromRoot(location.file())));
        SuggestedTest test = mutant.get(MutantResult.SUGGESTED_TEST);
        if (test != null && test.file() != null) {
            moved =
                    moved.with(
                            MutantResult.SUGGESTED_TEST,
                            test.withFile(fromRoot(test.file()), test.newFile()));
        }
        // The entry names files too.
        return prefix.isEmpty() ? moved : AgentText.renewed(moved);
    }

    private String fromRoot(String file) {
        return new Subfolder(prefix).fromRoot(file);
    }
}
