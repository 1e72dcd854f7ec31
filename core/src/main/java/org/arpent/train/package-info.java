/** Learns a model. The only stage that sees gold annotation. */
@NullMarked
package org.arpent.train;

import org.jspecify.annotations.NullMarked;
