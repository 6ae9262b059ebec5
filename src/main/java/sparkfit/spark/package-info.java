/** What Spark and the cluster managers do: parsing, defaults, container sizes and placement. No opinions. */
@NullMarked
package sparkfit.spark;

import org.jspecify.annotations.NullMarked;
