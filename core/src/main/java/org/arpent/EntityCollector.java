package org.arpent;

import java.util.List;
import org.arpent.document.KnownEntity;
import org.arpent.resolution.name.CollectionNames;
import org.arpent.resolution.name.DocumentNames;

/**
 * Makes one table of the named people and things of many documents, each once. Give that table to {@link
 * Resolver#withEntities}, and an entity has the same {@linkplain Entity#key key} in every document.
 *
 * <pre>{@code
 * EntityCollector collector = new EntityCollector();
 * texts.forEach(text -> collector.add(resolver.resolve(text)));
 * Resolver keyed = resolver.withEntities(collector.entities().stream().map(CollectedEntity::entity).toList());
 * }</pre>
 *
 * <p>It keeps the names of a document and nothing else, so a collection need not fit in memory. It is for one thread,
 * such as the one on which a {@link Batch} delivers its results.
 */
public final class EntityCollector {
    private final CollectionNames names;

    /** Starts an empty table. */
    public EntityCollector() {
        this(List.of());
    }

    /**
     * Goes on from an earlier table. Each of its rows stays, with its key and name, and may gain aliases.
     *
     * @param earlier the rows, which the resolver of the documents must have too, by {@link Resolver#withEntities}
     */
    public EntityCollector(List<KnownEntity> earlier) {
        names = new CollectionNames(earlier);
    }

    /**
     * Takes the names of one more document.
     *
     * @param resolution its result
     */
    public void add(Resolution resolution) {
        names.add(resolution.analysis().documentNames());
    }

    /**
     * Takes the names of a document that was resolved in another process.
     *
     * @param summary what {@link #summary} gave there
     * @throws IllegalArgumentException if it is no summary
     */
    public void addSummary(String summary) {
        names.add(DocumentNames.parse(summary));
    }

    /**
     * Puts all that a collector needs of a document into a short string, to send to the process that collects.
     *
     * @param resolution the document's result
     * @return one line, which only this release is sure to read
     */
    public static String summary(Resolution resolution) {
        return resolution.analysis().documentNames().toJson();
    }

    /** {@return the table for the documents so far, with the entities of most documents first} */
    public List<CollectedEntity> entities() {
        return names.table().stream()
                .map(row ->
                        new CollectedEntity(new CollectedEntity.Values(row.entity(), row.documents(), row.mentions())))
                .toList();
    }
}
