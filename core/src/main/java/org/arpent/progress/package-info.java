/** How a long job reports that it advances ({@link org.arpent.progress.Progress}) and notices that it should stop. */
@NullMarked
package org.arpent.progress;

import org.jspecify.annotations.NullMarked;
