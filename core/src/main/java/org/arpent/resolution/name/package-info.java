/**
 * Decides over the whole text which names are one person or thing, before any pronoun is linked, and holds the entities to
 * that afterwards. Start at {@link org.arpent.resolution.name.Naming}.
 *
 * <p>{@link org.arpent.resolution.name.KnownNames} finds the names of a user's table in a text, and {@link
 * org.arpent.resolution.name.CollectionNames} makes such a table from many texts.
 */
@NullMarked
package org.arpent.resolution.name;

import org.jspecify.annotations.NullMarked;
