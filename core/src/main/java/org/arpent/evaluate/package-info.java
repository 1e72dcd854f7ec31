/**
 * Scores a system's output (the response) against gold annotation (the key). Start at {@link
 * org.arpent.evaluate.Evaluation}. {@link org.arpent.evaluate.Comparison} tests whether two systems differ
 * significantly, and {@link org.arpent.evaluate.Diagnosis} lists a response's errors by kind. {@link
 * org.arpent.evaluate.AnnotatorAgreement} and {@link org.arpent.evaluate.Disagreements} do the same for annotators, of whom
 * none is the key.
 */
@NullMarked
package org.arpent.evaluate;

import org.jspecify.annotations.NullMarked;
