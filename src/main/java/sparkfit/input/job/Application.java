package sparkfit.input.job;

/**
 * What a job's file says of the application that it starts. That tells the job's event logs from those of others.
 *
 * @param named whether the job's name is stated, and not taken from the name of a file
 * @param program its main class or the name of its Python file; empty where that is not known
 */
public record Application(boolean named, String program) {
    public static final Application UNKNOWN = new Application(false, "");
}
