package dev.mutastic.aggregator.merge;

import dev.mutastic.events.FingerprintSum;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Share;
import dev.mutastic.events.model.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first event of a merged run. */
public final class MergedStart {
    private MergedStart() {}

    /** All that is known before the other modules have started. */
    public static RunStarted early(String project, boolean partial, RunStarted ofAModule) {
        return RunStarted.blank()
                .with(RunStarted.PROJECT, project)
                .with(RunStarted.PARTIAL, partial ? Boolean.TRUE : null)
                .with(RunStarted.RULE, ofAModule.get(RunStarted.RULE))
                .with(RunStarted.DECLINE, ofAModule.get(RunStarted.DECLINE));
    }

    /** The share of a whole build, from those of its modules; null if it is no shard. */
    static @Nullable Share shareOf(List<ModuleStart> modules) {
        List<Share> shares =
                modules.stream()
                        .sorted(Comparator.comparing(ModuleStart::module))
                        .flatMap(module -> Stream.ofNullable(module.share()))
                        .toList();
        if (shares.isEmpty()) {
            return null;
        }
        FingerprintSum sum = FingerprintSum.NONE;
        for (Share share : shares) {
            sum = sum.plus(share.fingerprints());
        }
        Share first = shares.get(0);
        return new Share(
                first.number(),
                first.of(),
                first.version(),
                hash(shares.stream().map(Share::code).collect(Collectors.joining("\n"))),
                shares.stream().mapToInt(Share::mutants).sum(),
                sum.text(),
                shares.stream().anyMatch(Share::partial));
    }

    private static String hash(String text) {
        return HexFormat.of().formatHex(Sha256.of(text.getBytes(StandardCharsets.UTF_8)));
    }
}
