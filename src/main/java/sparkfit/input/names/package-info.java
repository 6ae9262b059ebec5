/** The table that says what a name in code, or in a team's own file, means for a job. */
@NullMarked
package sparkfit.input.names;

import org.jspecify.annotations.NullMarked;
