package org.arpent.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.arpent.document.InputException;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;

/** Jazzer's target for the table of entities: any text is refused by name, or gives entities whose names differ. */
public final class EntityTableFuzzer {
    private EntityTableFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        check(input);
    }

    static List<KnownEntity> check(byte[] input) {
        try {
            List<KnownEntity> entities = EntityTable.parse(new String(input, UTF_8), warning -> {});
            long names = entities.stream().map(KnownEntity::name).distinct().count();
            Invariants.requireEqual((long) entities.size(), names, "entities and names");
            return entities;
        } catch (InputException e) {
            Invariants.checkError(e, "entities");
            return List.of();
        }
    }
}
