package sparkfit.sizing;

import java.util.List;

/**
 * How a job was corrected.
 *
 * @param passes each version of the job that the rules saw, from the one that was written to the corrected one
 * @param trace empty unless it was asked for
 */
public record Corrected(List<PassResult> passes, Edits edits, List<String> trace) {}
