/** Finds the Spark jobs in a shell script. Scripts are read, never run. */
@NullMarked
package sparkfit.input.shell;

import org.jspecify.annotations.NullMarked;
