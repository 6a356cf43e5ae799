package dev.mutastic.core.incremental.change;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.Optional;

/** Finds the commit that a change is measured from, or says what to fetch. */
record MergeBase(Git git) {
    /** The last commit that {@code HEAD} and the ref have in common. */
    String with(String ref) {
        String commit = commitOf(ref).orElseThrow(() -> unknown(ref));
        Git.Reply base = git.ask("merge-base", commit, "HEAD");
        if (base.ok()) {
            return base.line();
        }
        if (isShallow()) {
            throw new SetupException(
                    """
                    Cannot tell what has changed since "%s": this clone is shallow, and lacks the commit where HEAD branched from it.
                    Fetch the history with: git fetch --unshallow
                    %s"""
                            .formatted(ref, inCi()));
        }
        throw new SetupException(
                "Cannot tell what has changed since \"%s\": it has no commit in common with HEAD.\nSet mutastic.since to the branch that this one was made from."
                        .formatted(ref));
    }

    private Optional<String> commitOf(String ref) {
        if (ref.startsWith("-") || ref.startsWith("^")) {
            return Optional.empty();
        }
        Git.Reply reply = git.ask("rev-parse", "--verify", "--quiet", ref + "^{commit}");
        return reply.ok() ? Optional.of(reply.line()) : Optional.empty();
    }

    private SetupException unknown(String ref) {
        return new SetupException(
                "git knows no commit \"%s\", which mutastic.since names.%s"
                        .formatted(ref, advice(ref)));
    }

    private String advice(String ref) {
        if (commitOf("HEAD").isEmpty()) {
            return "\nThis branch has no commit yet. Make one, or leave out mutastic.since.";
        }
        if (ref.contains("..")) {
            return "\nGive one ref, such as origin/main, and not a range.";
        }
        List<String> remotes = git.ask("remote").line().lines().toList();
        for (String remote : remotes) {
            if (commitOf(remote + "/" + ref).isPresent()) {
                return "\nThis clone has it only as a remote branch. Set mutastic.since to %s/%s."
                        .formatted(remote, ref);
            }
        }
        List<String> known =
                git.ask("for-each-ref", "--format=%(refname:short)").line().lines().toList();
        String hint = Nearest.hint(ref, known);
        return remotes.isEmpty()
                ? hint + "\nSet it to a branch, a tag or a commit of this repository."
                : hint + "\n" + fetching(ref, remotes);
    }

    private String fetching(String ref, List<String> remotes) {
        String remote =
                remotes.stream()
                        .filter(name -> ref.startsWith(name + "/"))
                        .findFirst()
                        .orElse(remotes.contains("origin") ? "origin" : remotes.get(0));
        String branch = ref.startsWith(remote + "/") ? ref.substring(remote.length() + 1) : ref;
        boolean shallow = isShallow();
        String fetch = "git fetch " + (shallow ? "--unshallow " : "") + remote;
        boolean couldBeBranch = branch.matches("(?!HEAD$|\\p{XDigit}{7,}$)\\w[\\w./-]*");
        // A clone of one branch updates no other remote branch unless it is told where to.
        String step =
                couldBeBranch
                        ? "If it is a branch, fetch it with: %s %s:refs/remotes/%s/%s"
                                        .formatted(fetch, branch, remote, branch)
                                + (branch.equals(ref)
                                        ? "\nThen set mutastic.since to %s/%s."
                                                .formatted(remote, ref)
                                        : "")
                        : "Fetch it with: " + fetch;
        return shallow ? "This clone is shallow. " + step + "\n" + inCi() : step;
    }

    private boolean isShallow() {
        return git.ask("rev-parse", "--is-shallow-repository").line().equals("true");
    }

    private static String inCi() {
        return "In CI, check out with fetch-depth: 0 (GitHub Actions) or GIT_DEPTH: 0 (GitLab).";
    }
}
