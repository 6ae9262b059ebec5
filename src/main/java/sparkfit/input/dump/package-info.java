/** What other tools print of a cluster, put into the keys of a description. */
@NullMarked
package sparkfit.input.dump;

import org.jspecify.annotations.NullMarked;
