/**
 * What the segmenter, tagger and parser share: normalised spellings, the tag dictionary and training sentences. Start
 * at {@link org.arpent.analysis.syntax.token.Token}, a word as their features see it.
 */
@NullMarked
package org.arpent.analysis.syntax.token;

import org.jspecify.annotations.NullMarked;
