package sparkfit.conformance.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;

/** An oracle reads one JSON question a line from standard input, and writes one answer a line. */
public final class Wire {
    public static final ObjectMapper JSON = new ObjectMapper();

    /** Answers one question. An exception is a fault of the oracle, and ends it. */
    public interface Answerer<Q> {
        Object answer(Q question) throws Exception;
    }

    private Wire() {}

    /** Serves until the input ends, then exits, since Spark and YARN leave threads behind. */
    public static <Q> void serve(Class<Q> type, Answerer<Q> answerer) {
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String line = null;
        try {
            while ((line = questions.readLine()) != null) {
                answers.writeBytes(JSON.writeValueAsBytes(answerer.answer(JSON.readValue(line, type))));
                answers.println();
                answers.flush();
            }
        } catch (Exception | LinkageError | AssertionError fault) {
            System.err.println("No answer to " + line);
            fault.printStackTrace();
            System.exit(2);
        }
        System.exit(0);
    }
}
