/** Self-contained HTML reports, and the look that they share. */
@NullMarked
package org.arpent.cli.report;

import org.jspecify.annotations.NullMarked;
