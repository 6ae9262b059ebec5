/** Audits many jobs in one run. */
@NullMarked
package sparkfit.audit;

import org.jspecify.annotations.NullMarked;
