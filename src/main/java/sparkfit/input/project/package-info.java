/** A team's files: the project file and the policy. */
@NullMarked
package sparkfit.input.project;

import org.jspecify.annotations.NullMarked;
