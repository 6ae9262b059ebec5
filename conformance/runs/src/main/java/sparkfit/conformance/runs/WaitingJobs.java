package sparkfit.conformance.runs;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Jobs whose tasks sleep, so that a small machine can give them many slots. Their times are seeded. */
public final class WaitingJobs {
    private WaitingJobs() {}

    public static void main(String[] args) throws Exception {
        try (JavaSparkContext context = new JavaSparkContext()) {
            switch (args[0]) {
                case "even" ->
                    stage(context, LongStream.generate(() -> 2500).limit(60)).count();
                case "long-tail" -> stage(context, logNormal(100, 1000, 1)).count();
                case "straggler" ->
                    stage(context, LongStream.range(0, 80).map(task -> task == 30 ? 15_000 : 1200))
                            .count();
                case "shuffles" ->
                    shuffle(shuffle(stage(context, logNormal(48, 1500, 0.3)), 6, 4000), 40, 1000)
                            .count();
                case "iterations" -> {
                    for (int round = 0; round < 6; round++) {
                        stage(context, logNormal(20, 900, 0.3)).count();
                        Thread.sleep(700);
                    }
                }
                case "side-by-side" -> {
                    JavaFutureAction<Long> first =
                            stage(context, logNormal(10, 6000, 0.3)).countAsync();
                    stage(context, logNormal(70, 1200, 0.5)).count();
                    first.get();
                }
                default -> throw new IllegalArgumentException("no job " + args[0]);
            }
        }
    }

    private static LongStream logNormal(int tasks, double medianMs, double sigma) {
        Random random = new Random(tasks);
        return LongStream.range(0, tasks).map(task -> Math.round(medianMs * Math.exp(sigma * random.nextGaussian())));
    }

    /** One task for each time. */
    private static JavaRDD<Long> stage(JavaSparkContext context, LongStream taskMs) {
        List<Long> times = taskMs.boxed().toList();
        return context.parallelize(times, times.size()).map(ms -> {
            Thread.sleep(ms);
            return ms;
        });
    }

    private static JavaRDD<Long> shuffle(JavaRDD<Long> input, int tasks, long taskMs) {
        return input.mapToPair(value -> new Tuple2<>(value, value))
                .reduceByKey(Long::max, tasks)
                .values()
                .mapPartitions(values -> {
                    Thread.sleep(taskMs);
                    return values;
                });
    }
}
