/** The step of the build that rewrites the command's jar. Nothing here runs in sparkfit. */
@NullMarked
package sparkfit.build;

import org.jspecify.annotations.NullMarked;
