/**
 * The audit of event logs as a Spark job. It calls only those parts of Spark's Java API that are the same in 3.5 and 4,
 * on Scala 2.12 and 2.13.
 */
@NullMarked
package sparkfit.fleet;

import org.jspecify.annotations.NullMarked;
