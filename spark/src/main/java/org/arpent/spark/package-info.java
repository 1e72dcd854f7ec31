/** Coreference in Apache Spark: a column function, the same for SQL, and a job. */
@NullMarked
package org.arpent.spark;

import org.jspecify.annotations.NullMarked;
