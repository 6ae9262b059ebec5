package sparkfit.conformance.model;

import java.util.List;

/** The words that a shell hands to spark-submit. */
public record Arguments(List<String> words) {}
