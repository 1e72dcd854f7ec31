/**
 * Coreference in Apache Spark. Start at {@link org.arpent.spark.Coreference} in Java or Scala, at {@link
 * org.arpent.spark.Catalog} in SQL or PySpark, or submit {@link org.arpent.spark.Job} to resolve files without code.
 */
@NullMarked
package org.arpent.spark;

import org.jspecify.annotations.NullMarked;
