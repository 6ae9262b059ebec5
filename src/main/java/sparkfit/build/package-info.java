/** Steps of the build that work on its own products. Nothing here runs in sparkfit. */
@NullMarked
package sparkfit.build;

import org.jspecify.annotations.NullMarked;
