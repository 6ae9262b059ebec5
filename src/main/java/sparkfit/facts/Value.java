package sparkfit.facts;

/** A setting's value, exactly as Spark will receive it. */
public record Value(String text, Origin origin) {}
