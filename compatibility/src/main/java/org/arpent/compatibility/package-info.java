/** Only tests live here: those of the promises in docs/compatibility.md. */
@NullMarked
package org.arpent.compatibility;

import org.jspecify.annotations.NullMarked;
