package consumer;

import java.nio.file.Path;
import sparkfit.Advisor;

/** Prints the corrected config of a job file, under a folder of team rules. */
public final class Consumer {
    private Consumer() {}

    public static void main(String[] arguments) {
        Advisor advisor = Advisor.builder().rules(Path.of(arguments[1])).build();
        advisor.advise(Path.of(arguments[0])).forEach(advice -> System.out.println(advice.conf()));
    }
}
