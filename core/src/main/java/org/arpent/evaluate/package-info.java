/** Scores responses against keys, tests differences, and sorts errors by kind. */
@NullMarked
package org.arpent.evaluate;

import org.jspecify.annotations.NullMarked;
