package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;

/** What a test in one package can safely call. */
final class Api {
    private final Hierarchy types;
    private final Predicate<Member> safe;
    private final String testPackage;
    private final Map<Type, List<Member>> methods = new ConcurrentHashMap<>();
    private final Map<Type, List<Member>> producers = new ConcurrentHashMap<>();
    private final Map<Type, List<Value>> constants = new ConcurrentHashMap<>();

    Api(Hierarchy types, Predicate<Member> safe, String testPackage) {
        this.types = types;
        this.safe = safe;
        this.testPackage = testPackage;
    }

    boolean offers(Member member) {
        boolean unfinished = (member.owner().access & Opcodes.ACC_ABSTRACT) != 0;
        return !member.initialises()
                && !(member.constructs() && unfinished)
                && sees(member.owner(), member.method().access)
                && safe.test(member);
    }

    /**
     * The method as a test can call it. That of a hidden class is known by the nearest class of the
     * project that has it too, if only from a library.
     */
    Optional<Member> wayTo(Member member) {
        if (offers(member) || !member.needsReceiver() || member.is(Opcodes.ACC_PRIVATE)) {
            return Optional.of(member).filter(this::offers);
        }
        return types.supertypes(member.owner().name).stream()
                .filter(types::inProject)
                .flatMap(name -> Stream.ofNullable(types.find(name)))
                .flatMap(
                        type ->
                                types
                                        .resolve(
                                                type.name,
                                                member.method().name,
                                                member.method().desc)
                                        .stream()
                                        .limit(1)
                                        .filter(
                                                found ->
                                                        found.owner() == type
                                                                || found.is(Opcodes.ACC_PUBLIC))
                                        .map(found -> new Member(type, found.method())))
                .filter(this::offers)
                .findFirst();
    }

    private boolean sees(ClassNode owner, int access) {
        InnerClassNode nesting = CompiledClass.nesting(owner);
        boolean hidden =
                nesting != null
                        && (nesting.outerName == null
                                || (nesting.access & Opcodes.ACC_PRIVATE) != 0);
        return !hidden
                && (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0
                && ((access & owner.access & Opcodes.ACC_PUBLIC) != 0
                        || ClassPath.packageOf(owner.name).equals(testPackage));
    }

    private static Stream<Member> membersOf(ClassNode type) {
        return type.methods.stream().map(method -> new Member(type, method));
    }

    /** The methods that the project's classes give a type, static ones too. */
    List<Member> methodsOf(Type type) {
        return methods.computeIfAbsent(
                type,
                key ->
                        types.supertypes(type.getInternalName()).stream()
                                .filter(types::inProject)
                                .flatMap(each -> Stream.ofNullable(types.find(each)))
                                .flatMap(Api::membersOf)
                                .filter(member -> !member.constructs() && offers(member))
                                .toList());
    }

    /** Constructors, factories, and the methods of other classes, such as builders. */
    List<Member> producersOf(Type type) {
        return producers.computeIfAbsent(
                type,
                key ->
                        types.project().stream()
                                .flatMap(Api::membersOf)
                                .filter(member -> types.fits(member.result(), type))
                                .filter(m -> !m.needsReceiver() || !types.fits(m.type(), type))
                                .filter(this::offers)
                                .toList());
    }

    /** The project's other methods or constructors of that name, which give the same type. */
    List<Member> overloadsOf(ScriptStep step) {
        return Stream.of(step.owner().getInternalName())
                .filter(types::inProject)
                .flatMap(name -> Stream.ofNullable(types.find(name)))
                .flatMap(Api::membersOf)
                .filter(
                        member ->
                                member.method().name.equals(step.name())
                                        && !member.method().desc.equals(step.descriptor()))
                .filter(
                        member ->
                                member.needsReceiver() == (step.receiver() != null)
                                        && member.result().equals(step.result()))
                .filter(this::offers)
                .toList();
    }

    /** The constants of this type: all of them, for an enum. */
    List<Value> constantsOf(Type type) {
        return constants.computeIfAbsent(type, this::findConstants);
    }

    private List<Value> findConstants(Type type) {
        Set<ClassNode> owners = new LinkedHashSet<>(types.project());
        Stream.of(type.getInternalName(), "java/nio/charset/StandardCharsets")
                .flatMap(name -> Stream.ofNullable(types.find(name)))
                .forEach(owners::add);
        int constant = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        List<Value> found = new ArrayList<>();
        for (ClassNode owner : owners) {
            for (FieldNode field : owner.fields) {
                Type held = Type.getType(field.desc);
                if ((field.access & constant) == constant
                        && types.fits(held, type)
                        && sees(owner, field.access)) {
                    found.add(new Value.Constant(Type.getObjectType(owner.name), field.name, held));
                }
            }
        }
        return found;
    }
}
