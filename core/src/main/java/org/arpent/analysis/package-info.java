/**
 * A parsed document as the later stages read it: its words, their senses and their speakers, and none of its gold
 * annotation. Start at {@link org.arpent.analysis.AnalysedText}.
 */
@NullMarked
package org.arpent.analysis;

import org.jspecify.annotations.NullMarked;
