package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * What the source of the main code says, in its authors' words.
 *
 * @param texts gives the file of a class, which is empty if there is none
 */
record MainSource(Function<ClassNode, String> texts) {
    private static final int LONGEST_NOUN = 3;
    private static final int LONGEST_CLAUSE = 7;

    /** Where the noun at the head of a phrase ends. */
    private static final String AFTER_NOUN =
            "(?s)([,.;:(]|\\b(of|for|or|and|if|that|which|whose|in|from|as|with|to|by|at|on|is|when"
                    + "|between|this|after|using|containing|representing|corresponding|belonging)\\b).*";

    boolean declares(Type type, CastRules types) {
        ClassNode node = types.classes().find(type.getInternalName());
        return node != null && !texts.apply(node).isEmpty();
    }

    String lineOf(Site site) {
        return texts.apply(site.home().node())
                .lines()
                .skip(Math.max(0, site.line() - 1))
                .findFirst()
                .orElse("");
    }

    /** Those of the site's method, from the first that has code. */
    List<String> linesUpTo(Site site) {
        return texts.apply(site.home().node())
                .lines()
                .limit(Math.max(0, site.line()))
                .skip(Math.max(0, Methods.firstLine(site.method()) - 1))
                .toList();
    }

    /** What its Javadoc calls a method's result, as in {@code edit distance}; or nothing. */
    String resultOf(Callee callee) {
        String noun =
                Identifiers.words(tag(callee, "return").replaceFirst(AFTER_NOUN, ""))
                        .replaceAll(
                                "\\b(the|an?|new|returns?|result(ing)?|value|instance|object|original|input)\\b",
                                "")
                        .strip()
                        .replaceAll(" +", " ")
                        .replaceFirst("(^| )\\w+ed$", "");
        boolean says =
                !noun.matches(
                        "(true|false|null|string|int|long|double|number|array|list|set|map|.*(copy|clone))?");
        return says && fits(noun, LONGEST_NOUN) ? noun : "";
    }

    /** The one reason that its Javadoc gives for an exception, as {@code when ...}; or nothing. */
    String reasonFor(Callee callee, String exception) {
        Matcher reason =
                Pattern.compile("(?is)(?:thrown )?(?:if|when) ([\\p{Alpha} -]+)\\.?")
                        .matcher(tag(callee, "throws\\s+" + Pattern.quote(exception)));
        String clause =
                reason.matches()
                        ? Identifiers.words(reason.group(1)).replaceAll("\\b(the|an?) ", "")
                        : "";
        // A null argument is seen, and of two reasons it is not known which holds.
        return fits(clause, LONGEST_CLAUSE) && !clause.matches(".*\\b(or|null|occurs)\\b.*")
                ? "when " + clause
                : "";
    }

    private static boolean fits(String words, int most) {
        return !words.isEmpty() && words.split(" ", -1).length <= most;
    }

    /** The plain text of a tag that the method's comment has just once. */
    private String tag(Callee callee, String name) {
        String above =
                texts.apply(callee.owner())
                        .lines()
                        .limit(Methods.firstLine(callee.method()))
                        .collect(Collectors.joining("\n"));
        int start = above.lastIndexOf("/**");
        int end = start < 0 ? -1 : above.indexOf("*/", start);
        String declared =
                callee.method().name.equals("<init>")
                        ? "\\w+"
                        : Pattern.quote(callee.method().name);
        // The comment is that of an earlier member, if one ends in between.
        if (end < 0
                || !above.substring(end)
                        .matches("(?s)[^;}]*\\b" + declared + "\\s*\\([^}]*\\}?\\s*")) {
            return "";
        }
        String comment =
                above.substring(start, end)
                        .replaceAll("\\{@\\w+\\s+#?([^}]*)}", "$1")
                        .replaceAll("</?\\w+>", "")
                        .replaceAll("\\s*\\R\\s*\\*?\\s*", " ");
        List<MatchResult> found =
                Pattern.compile("@" + name + "\\s+([^@]*)").matcher(comment).results().toList();
        return found.size() == 1 ? found.get(0).group(1).strip() : "";
    }
}
