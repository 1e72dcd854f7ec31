/** Parts of speech, morphological features and lemmas. Start at {@link org.arpent.syntax.tag.Tagger}. */
@NullMarked
package org.arpent.syntax.tag;

import org.jspecify.annotations.NullMarked;
