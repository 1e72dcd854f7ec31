/** How a stage shares the parts of one document between threads: see {@link org.arpent.support.parallel.Helpers}. */
@NullMarked
package org.arpent.support.parallel;

import org.jspecify.annotations.NullMarked;
