/** How a long job reports that it advances ({@link org.arpent.support.progress.Progress}) and notices that it should stop. */
@NullMarked
package org.arpent.support.progress;

import org.jspecify.annotations.NullMarked;
