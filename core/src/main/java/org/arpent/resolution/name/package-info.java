/**
 * Decides over the whole text which names are one person or thing, before any pronoun is linked, and holds the entities
 * to that afterwards. Start at {@link org.arpent.resolution.name.Naming}.
 */
@NullMarked
package org.arpent.resolution.name;

import org.jspecify.annotations.NullMarked;
