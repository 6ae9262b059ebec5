/** Joins the readers of Spark's and the platforms' formats, so that none of them needs to know another. */
@NullMarked
package sparkfit.input.carriers;

import org.jspecify.annotations.NullMarked;
