/** sparkfit's own YAML for clusters, jobs and rule cases. */
@NullMarked
package sparkfit.input.description;

import org.jspecify.annotations.NullMarked;
