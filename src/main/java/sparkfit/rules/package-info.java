/** Which rules are in force, and what they say about a job. It knows nothing of Drools. */
@NullMarked
package sparkfit.rules;

import org.jspecify.annotations.NullMarked;
