/** YAML and JSON as a tree of values that know their lines, and the means to read and edit it. */
@NullMarked
package sparkfit.input.tree;

import org.jspecify.annotations.NullMarked;
