package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Returns {@code null} where {@link ReturnValueOperator} returns something empty. */
final class ReturnNullOperator extends BuiltInOperator {
    private static final Pattern HAS_EMPTY =
            Pattern.compile("Ljava/(lang/(String|Iterable)|util/(List|Set|Map|Collection));");

    ReturnNullOperator() {
        super("mutastic/return-null", "Returns `null` instead of a string or a collection.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (site.opcode() != Opcodes.ARETURN) {
            return List.of();
        }
        Type type = Type.getReturnType(site.method().desc);
        FixedValue nothing = FixedValue.nothing(type).get(0);
        boolean applies =
                HAS_EMPTY.matcher(type.getDescriptor()).matches()
                        && !ReturnValueOperator.promisesNotNull(site.method())
                        && !nothing.isAlwaysTakenBy(site);
        return applies ? List.of(ReturnValueOperator.returning(nothing, type, site)) : List.of();
    }
}
