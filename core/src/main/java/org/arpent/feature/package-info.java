/** What a link model sees: candidate pairs, feature templates and indicators. */
@NullMarked
package org.arpent.feature;

import org.jspecify.annotations.NullMarked;
