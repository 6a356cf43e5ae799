package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Every rule for Kotlin. They go by the site, so that they hold for any operator. */
public final class KotlinRules {
    private record Rule(String reason, Predicate<Site> matches) {}

    private static final List<Rule> OF_METHODS =
            List.of(
                    new Rule("member that Kotlin generates", GeneratedMembers::isUnwritten),
                    new Rule("generated property accessor", GeneratedMembers::isAccessor),
                    new Rule("method that only forwards a call", GeneratedMembers::isForwarder));

    private static final List<Rule> OF_INSTRUCTIONS =
            List.of(
                    new Rule("Kotlin's null or type check", TypeChecks::isIntrinsic),
                    new Rule("check of a lateinit property", TypeChecks::isLateinit),
                    new Rule("coroutine state machine", Coroutines::isStateMachine),
                    new Rule("code with no source line", site -> site.classLine() == 0),
                    new Rule("failure that the compiler adds", TypeChecks::isAddedFailure),
                    new Rule("passing of default arguments", DefaultArguments::isPlumbing),
                    new Rule("dispatch of a when", Whens::isDispatch),
                    new Rule("array of a call's arguments", Varargs::isPacking),
                    new Rule("for loop", ForLoops::isPlumbing),
                    new Rule("set-up of a class or an object", GeneratedMembers::isSetUp),
                    new Rule("code inlined from Kotlin's library", UnmarkedInlines::contain));

    private KotlinRules() {}

    public static Optional<Skip> check(Site site, Change change) {
        if (!site.owner().isKotlin()) {
            return Optional.empty();
        }
        return reason(OF_METHODS, site)
                .or(() -> emptiesMethod(site, change) ? Optional.empty() : reason(site, change))
                .map(reason -> new Skip(SkipKind.GENERATED, reason))
                .or(() -> unviable(site, change));
    }

    /** Whether the method may hold the user's code although it is marked as synthetic. */
    public static boolean judgesSynthetic(Site site) {
        return site.owner().isKotlin() && (site.owner().node().access & Opcodes.ACC_SYNTHETIC) == 0;
    }

    private static Optional<String> reason(Site site, Change change) {
        if (DefaultArguments.passesMask(site.instruction())
                && !(change.wording().change() instanceof SourceChange.RemoveCall)) {
            return Optional.of("passing of default arguments");
        }
        return reason(OF_INSTRUCTIONS, site).or(() -> ofConstant(site));
    }

    /** A constant is the compiler's if all that takes it is. */
    private static Optional<String> ofConstant(Site site) {
        List<AbstractInsnNode> users =
                NearbyCode.isConstant(site.instruction())
                        ? site.flow().users(site.instruction())
                        : List.of();
        Optional<String> reason = Optional.empty();
        for (AbstractInsnNode user : users) {
            boolean unread =
                    NearbyCode.is(user, Opcodes.ISTORE) && site.flow().users(user).isEmpty();
            reason =
                    unread
                            ? Optional.of("constant that the compiled code never reads")
                            : reason(OF_INSTRUCTIONS, site.at(user));
            if (reason.isEmpty()) {
                break;
            }
        }
        return reason;
    }

    private static Optional<String> reason(List<Rule> rules, Site site) {
        return rules.stream()
                .filter(rule -> rule.matches().test(site))
                .findFirst()
                .map(Rule::reason);
    }

    /** Such a change is to the whole method, whatever its first instruction is for. */
    private static boolean emptiesMethod(Site site, Change change) {
        return Instructions.previous(site.instruction()) == null
                && !DefaultArguments.isTwin(site.method())
                && change.patches().get(0).code().stream()
                        .anyMatch(
                                at ->
                                        Instructions.returnsValue(at.getOpcode())
                                                || NearbyCode.is(at, Opcodes.RETURN));
    }

    /** Private functions and lambdas do not say whether they may return null, and few may. */
    private static Optional<Skip> unviable(Site site, Change change) {
        List<AbstractInsnNode> code = change.patches().get(0).code();
        int size = code.size();
        boolean returnsNull =
                size >= 2
                        && NearbyCode.is(code.get(size - 2), Opcodes.ACONST_NULL)
                        && NearbyCode.is(code.get(size - 1), Opcodes.ARETURN);
        return returnsNull && !mayReturnNull(site.method())
                ? Optional.of(Skip.MAY_NOT_BE_NULL)
                : Optional.empty();
    }

    private static boolean mayReturnNull(MethodNode method) {
        return !Coroutines.suspends(method)
                && method.invisibleAnnotations != null
                && method.invisibleAnnotations.stream()
                        .anyMatch(annotation -> annotation.desc.endsWith("/Nullable;"));
    }
}
