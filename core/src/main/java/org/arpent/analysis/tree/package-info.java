/** Words, tags and dependency trees in flat arrays. Start at {@link org.arpent.analysis.tree.Parse}. */
@NullMarked
package org.arpent.analysis.tree;

import org.jspecify.annotations.NullMarked;
