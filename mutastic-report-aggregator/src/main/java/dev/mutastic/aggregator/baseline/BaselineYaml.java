package dev.mutastic.aggregator.baseline;

import static dev.mutastic.events.yaml.YamlText.quoted;

import dev.mutastic.events.MutantKey;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.yaml.MutantKeys;
import dev.mutastic.events.yaml.YamlFile;
import dev.mutastic.events.yaml.YamlList;
import dev.mutastic.events.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The baseline's format, as in {@code schemas/baseline.schema.json}. */
final class BaselineYaml {
    private static final String CLASS = "class";
    private static final String METHOD = "method";
    private static final String CHANGE = "change";
    private static final String OPERATOR = "operator";
    private static final YamlList.Layout LAYOUT =
            new YamlList.Layout(
                    1,
                    "mutants",
                    List.of(
                            MutantKeys.MODULE,
                            CLASS,
                            METHOD,
                            CHANGE,
                            OPERATOR,
                            "id",
                            MutantKeys.FINGERPRINT));

    private BaselineYaml() {}

    static Baseline read(YamlFile file) {
        YamlList<AcceptedMiss> list = YamlList.read(file, LAYOUT, fields -> entry(file, fields));
        Map<MutantKey, AcceptedMiss> entries = new HashMap<>();
        Map<MutantKey, List<String>> above = new HashMap<>();
        for (YamlList.Item<AcceptedMiss> item : list.items()) {
            AcceptedMiss entry = item.entry();
            // A merge that keeps both sides may well list a mutant twice.
            entries.merge(entry.key(), entry, (first, again) -> first.placed() ? first : again);
            for (String comment : item.comments()) {
                above.computeIfAbsent(entry.key(), key -> new ArrayList<>()).add(comment);
            }
        }
        return new Baseline(entries, new Baseline.Comments(list.top(), above, list.end()));
    }

    static String write(Baseline baseline) {
        Baseline.Comments comments = baseline.comments();
        List<YamlList.Item<AcceptedMiss>> items = new ArrayList<>();
        for (AcceptedMiss entry :
                baseline.entries().values().stream().sorted(AcceptedMiss.ORDER).toList()) {
            items.add(
                    new YamlList.Item<>(
                            entry, comments.above().getOrDefault(entry.key(), List.of())));
        }
        return new YamlList<>(comments.top(), items, comments.end())
                .write(LAYOUT, BaselineYaml::scalars);
    }

    private static List<String> scalars(AcceptedMiss entry) {
        return List.of(
                quoted(entry.key().module()),
                quoted(entry.className()),
                quoted(entry.method()),
                quoted(entry.change()),
                quoted(entry.operator()),
                quoted(entry.key().id()),
                quoted(entry.key().fingerprint()));
    }

    private static AcceptedMiss entry(YamlFile file, YamlValue.Fields fields) {
        return new AcceptedMiss(
                new MutantKey(
                        MutantKeys.module(file, fields),
                        MutantKeys.fingerprint(file, fields, BuildTool.Term.BASELINE)),
                file.text(fields, CLASS),
                file.text(fields, METHOD),
                file.text(fields, CHANGE),
                file.text(fields, OPERATOR));
    }
}
