/** Finds a better shape for a job: the candidates, the choice among them, and the loop that corrects the job. */
@NullMarked
package sparkfit.sizing;

import org.jspecify.annotations.NullMarked;
