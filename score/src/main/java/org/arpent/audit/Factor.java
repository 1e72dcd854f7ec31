package org.arpent.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A property of a key that {@link Bias} varies. Ideally it would not move a score while the error rate stays the same.
 */
public enum Factor {
    /** The number of entities. Generated keys have 200 mentions and no singleton. */
    ENTITIES,
    /** The percentage of mentions that are singletons. Generated keys have 200 mentions, the others 5 to an entity. */
    SINGLETONS,
    /** The number of mentions. Generated keys have 5 to an entity, and no singleton. */
    LENGTH;

    private static final int MENTIONS = 200;
    private static final int ENTITY_SIZE = 5;

    double of(Partition key) {
        return switch (this) {
            case ENTITIES -> key.entities().size();
            case SINGLETONS ->
                100.0 * key.entities().stream().filter(e -> e.size() == 1).count() / key.mentions();
            case LENGTH -> key.mentions();
        };
    }

    /** The values at which keys are generated. */
    List<Integer> levels() {
        return switch (this) {
            case ENTITIES -> List.of(10, 20, 40, 60, 80);
            case SINGLETONS -> List.of(0, 20, 40, 60, 80);
            case LENGTH -> List.of(50, 100, 200, 400, 800);
        };
    }

    Partition generate(int level, Random random) {
        int singletons = this == SINGLETONS ? MENTIONS * level / 100 : 0;
        int linked = (this == LENGTH ? level : MENTIONS) - singletons;
        int entities = this == ENTITIES ? level : linked / ENTITY_SIZE;
        // Each entity has two mentions. The rest follow a Pólya urn, which gives a few large entities and many small.
        List<Integer> sizes = new ArrayList<>(Collections.nCopies(entities, 2));
        List<Integer> urn = new ArrayList<>(IntStream.range(0, entities).boxed().toList());
        for (int placed = 2 * entities; placed < linked; placed++) {
            int entity = urn.get(random.nextInt(urn.size()));
            urn.add(entity);
            sizes.set(entity, sizes.get(entity) + 1);
        }
        sizes.addAll(Collections.nCopies(singletons, 1));
        return Partition.ofSizes(sizes);
    }
}
