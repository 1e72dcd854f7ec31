/** The coreference metrics, as exact counts that add up over documents. */
@NullMarked
package org.arpent.metric;

import org.jspecify.annotations.NullMarked;
