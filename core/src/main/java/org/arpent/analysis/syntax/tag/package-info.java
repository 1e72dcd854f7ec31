/** Parts of speech, morphological features and lemmas. Start at {@link org.arpent.analysis.syntax.tag.Tagger}. */
@NullMarked
package org.arpent.analysis.syntax.tag;

import org.jspecify.annotations.NullMarked;
