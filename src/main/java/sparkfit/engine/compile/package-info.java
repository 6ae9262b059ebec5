/** From DRL text to Drools packages: by the build, from the cache or now, with mistakes put in plain words. */
@NullMarked
package sparkfit.engine.compile;

import org.jspecify.annotations.NullMarked;
