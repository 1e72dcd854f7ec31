/** Words, tags and dependency trees in flat arrays. Start at {@link org.arpent.text.tree.Parse}. */
@NullMarked
package org.arpent.text.tree;

import org.jspecify.annotations.NullMarked;
