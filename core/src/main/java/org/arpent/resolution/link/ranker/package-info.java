/**
 * The default link model, in which a mention's candidates compete with each other and with a new entity. Start at
 * {@link org.arpent.resolution.link.ranker.Ranker}.
 */
@NullMarked
package org.arpent.resolution.link.ranker;

import org.jspecify.annotations.NullMarked;
