/** Vendors' figures: instance types, what a platform keeps of a node, and its defaults. */
@NullMarked
package sparkfit.input.platform;

import org.jspecify.annotations.NullMarked;
