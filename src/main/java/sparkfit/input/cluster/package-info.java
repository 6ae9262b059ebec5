/** Reads a cluster from a description's keys, whether typed or taken from a dump. */
@NullMarked
package sparkfit.input.cluster;

import org.jspecify.annotations.NullMarked;
