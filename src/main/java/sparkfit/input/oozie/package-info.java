/** Finds the Spark jobs in an Oozie workflow. */
@NullMarked
package sparkfit.input.oozie;

import org.jspecify.annotations.NullMarked;
