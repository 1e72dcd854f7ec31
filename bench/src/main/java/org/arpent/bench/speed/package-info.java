/** The speed of each job through each interface, against the bare library. {@link org.arpent.bench.speed.Table} prints it. */
@NullMarked
package org.arpent.bench.speed;

import org.jspecify.annotations.NullMarked;
