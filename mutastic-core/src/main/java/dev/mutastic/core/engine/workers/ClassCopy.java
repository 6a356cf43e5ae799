package dev.mutastic.core.engine.workers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * A class file with the code of a compiled one, in which types and texts may have other names. A
 * shaded jar holds such copies of the classes that use a relocated library.
 */
final class ClassCopy {
    private final byte[] bytes;
    private final Map<Word, String> renamed;

    private record Word(String text, boolean type) {}

    /** A class with a number in place of each word, and those words. */
    private static final class Outline {
        private final Map<Word, String> numbers = new LinkedHashMap<>();
        private final byte[] code;

        Outline(byte[] bytes, int flags) {
            code =
                    remap(
                            bytes,
                            flags,
                            word -> numbers.computeIfAbsent(word, unused -> "w" + numbers.size()));
        }
    }

    private ClassCopy(byte[] bytes, Map<Word, String> renamed) {
        this.bytes = bytes;
        this.renamed = renamed;
    }

    /** Empty if the code differs, or if a class of another name has other lines. */
    static Optional<ClassCopy> of(byte[] compiled, byte[] other) {
        if (Arrays.equals(compiled, other)) {
            return Optional.of(new ClassCopy(other, Map.of()));
        }
        int flags = nameOf(compiled).equals(nameOf(other)) ? ClassReader.SKIP_DEBUG : 0;
        try {
            Outline from = new Outline(compiled, flags);
            Outline to = new Outline(other, flags);
            if (!Arrays.equals(from.code, to.code)) {
                return Optional.empty();
            }
            List<Word> words = new ArrayList<>(to.numbers.keySet());
            Map<Word, String> renamed = new HashMap<>();
            from.numbers
                    .keySet()
                    .forEach(word -> renamed.put(word, words.get(renamed.size()).text));
            return Optional.of(new ClassCopy(other, renamed));
        } catch (RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /** The internal name; empty for what is no class. */
    static String nameOf(byte[] bytes) {
        try {
            return new ClassReader(bytes).getClassName();
        } catch (RuntimeException unreadable) {
            return "";
        }
    }

    byte[] bytes() {
        return bytes;
    }

    /** A stand-in for the compiled class, with this copy's names. */
    byte[] translate(byte[] standIn) {
        try {
            return renamed.isEmpty()
                    ? standIn
                    : remap(standIn, 0, word -> renamed.getOrDefault(word, word.text));
        } catch (IndexOutOfBoundsException undecodable) {
            // Such a stand-in is made to be unreadable, whatever its names.
            return standIn;
        }
    }

    private static byte[] remap(byte[] bytes, int flags, Function<Word, String> names) {
        Remapper remapper =
                new Remapper(Opcodes.ASM9) {
                    @Override
                    public String map(String type) {
                        return names.apply(new Word(type, true));
                    }

                    @Override
                    public Object mapValue(Object value) {
                        return value instanceof String text
                                ? names.apply(new Word(text, false))
                                : super.mapValue(value);
                    }
                };
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(bytes)
                .accept(new ClassRemapper(writer, remapper), flags | ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }
}
