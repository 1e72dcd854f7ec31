/** How a stage shares the parts of one document between threads: see {@link org.arpent.parallel.Helpers}. */
@NullMarked
package org.arpent.parallel;

import org.jspecify.annotations.NullMarked;
