package sparkfit.eventlog;

/** What went wrong in a run, whether or not it recovered. */
final class FailureTally {
    private long jobsStarted;
    private long jobsSucceeded;
    private long jobsCancelled;
    private long jobsFailed;
    private long others;
    private boolean streamFailed;
    private boolean lastQueryFailed;
    private boolean exitedWithError;

    void add(Event event) {
        if (event instanceof Event.TaskEnd task) {
            others += task.succeeded || task.calledOff ? 0 : 1;
        } else if (event instanceof Event.JobStart) {
            jobsStarted++;
        } else if (event instanceof Event.JobEnd job) {
            jobsSucceeded += job.succeeded() ? 1 : 0;
            jobsCancelled += job.cancelled() ? 1 : 0;
            jobsFailed += job.succeeded() || job.cancelled() ? 0 : 1;
        } else if (event instanceof Event.QueryEnd query) {
            others += query.failed() ? 1 : 0;
            streamFailed |= query.stream() && query.failed();
            lastQueryFailed = query.failed();
        } else if (event instanceof Event.RunStart run) {
            // YARN starts another attempt only after one has failed.
            others += run.attempt().matches("[2-9]|[1-9][0-9]+") ? 1 : 0;
        } else if (event instanceof Event.RunEnd end) {
            exitedWithError = end.exitedWithError();
        }
    }

    /** The sign that the run failed, or the empty text. Only the last query counts, since code may catch an error. */
    String failure() {
        if (jobsFailed > 0) {
            return jobsFailed + " of its Spark jobs failed";
        }
        if (streamFailed || lastQueryFailed) {
            return (streamFailed ? "a stream" : "its last query") + " ended with an error";
        }
        return exitedWithError ? "its exit code was not 0" : "";
    }

    /** Whether it failed, or a job of it was stopped before its end. */
    boolean leftWorkUndone() {
        return jobsCancelled > 0 || !failure().isEmpty();
    }

    /** The failures of every kind, even those that the run survived. A job that never ended counts as one. */
    long setbacks() {
        return others + Math.max(jobsStarted - jobsSucceeded, jobsCancelled + jobsFailed);
    }
}
