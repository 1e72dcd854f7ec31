/**
 * A parsed document as the later stages read it: its words, their senses and their quotations, and none of its gold
 * annotation. Start at {@link org.arpent.analysis.AnalysedText}.
 *
 * <p>{@code syntax} predicts words and trees, {@code constituency} converts given ones, and {@code tree} holds both.
 * {@code quotation} finds what is quoted. {@code encoder} and {@code evidence} serve the accurate models alone.
 */
@NullMarked
package org.arpent.analysis;

import org.jspecify.annotations.NullMarked;
