/**
 * What a pretrained encoder knows of a document: a vector for each word, and attention between words. The encoder
 * itself is native code in another module; this package cuts documents into windows, and turns what the encoder says
 * of subwords into evidence about words. Start at {@link org.arpent.analysis.encoder.Encoders} and {@link
 * org.arpent.analysis.encoder.DocumentEncoder}.
 */
@NullMarked
package org.arpent.analysis.encoder;

import org.jspecify.annotations.NullMarked;
