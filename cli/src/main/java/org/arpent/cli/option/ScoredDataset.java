package org.arpent.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.cli.output.UsageException;
import org.arpent.document.InputException;
import org.arpent.format.Entry;

/** A key and a response that are scored on their own, as one term of a macro-average. */
public record ScoredDataset(String name, List<Entry> key, List<Entry> response) {
    /** All that two paths hold, named after the key's. */
    public static ScoredDataset of(Path key, Path response, InputOptions inputs) {
        return new ScoredDataset(
                key.toString(),
                inputs.corpus(List.of(key)).entries(),
                inputs.corpus(List.of(response)).entries());
    }

    /**
     * A data set for each file or folder directly in the keys' folder, with its namesake among the responses. One that has
     * no response is scored as empty, so that leaving out a hard data set never raises the average.
     */
    public static List<ScoredDataset> within(
            Path keys, Path responses, InputOptions inputs, Consumer<String> warnings) {
        Map<String, List<Entry>> wanted = byName(keys, inputs);
        Map<String, List<Entry>> given = byName(responses, inputs);
        if (wanted.keySet().stream().noneMatch(given::containsKey)) {
            throw new InputException(
                    responses.toString(),
                    "nothing here has the name of a data set in " + keys + ": " + wanted.keySet());
        }
        List<ScoredDataset> datasets = new ArrayList<>();
        wanted.forEach((name, key) -> {
            if (!given.containsKey(name)) {
                warnings.accept(responses + " has no response for the data set " + name + ", which scores 0");
            }
            datasets.add(new ScoredDataset(name, key, given.getOrDefault(name, List.of())));
        });
        given.keySet().stream()
                .filter(name -> !wanted.containsKey(name))
                .forEach(name ->
                        warnings.accept(responses.resolve(name) + " has no key in " + keys + ", and is ignored"));
        return datasets;
    }

    private static Map<String, List<Entry>> byName(Path folder, InputOptions inputs) {
        if (Files.exists(folder)
                ? !Files.isDirectory(folder)
                : folder.toString().equals("-")) {
            throw new UsageException("--macro takes folders of data sets, and " + folder + " is not a folder");
        }
        Map<String, List<Entry>> byName = new LinkedHashMap<>();
        inputs.corpus(List.of(folder)).forEach(entry -> {
            String name = folder.relativize(Path.of(entry.source())).getName(0).toString();
            byName.computeIfAbsent(name, any -> new ArrayList<>()).add(entry);
        });
        return byName;
    }
}
