/** Reads Spark event logs into a job's settings and metrics, with no Spark on the class path. */
@NullMarked
package sparkfit.eventlog;

import org.jspecify.annotations.NullMarked;
