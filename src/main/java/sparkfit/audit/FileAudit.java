package sparkfit.audit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.report.Problem;
import sparkfit.report.ReportWriter;
import sparkfit.report.Totals;
import sparkfit.report.Usage;

/** What came of one file: gathered on a worker thread, less what the baseline accepts, then written in its turn. */
final class FileAudit<T> {
    private record Rendered<T>(T job, List<Finding> findings, Optional<Usage> change) {}

    private final Path file;
    private final ReportWriter<T> report;
    private final List<Fingerprint> acceptable;
    private final List<Fingerprint> fingerprints = new ArrayList<>();
    private final List<Rendered<T>> jobs = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    private Optional<Problem> notRead = Optional.empty();
    private int accepted;

    FileAudit(Path file, ReportWriter<T> report, List<Fingerprint> acceptable) {
        this.file = file;
        this.report = report;
        this.acceptable = acceptable;
    }

    void add(Advice advice) {
        String name = advice.job().name();
        List<Finding> fresh = new ArrayList<>();
        for (Finding finding : advice.findings()) {
            if (isNew(Fingerprint.of(name, finding))) {
                fresh.add(finding);
            }
        }
        Advice shown = fresh.size() == advice.findings().size() ? advice : advice.withFindings(fresh);
        int namesakes = names.merge(name, 1, Integer::sum) - 1;
        jobs.add(new Rendered<>(report.render(shown, namesakes), fresh, Usage.changeOf(advice)));
    }

    void fileFailed(RuntimeException failure) {
        problem("", new Origin(file.toString(), 0), failure);
    }

    void notRead(ProblemException form) {
        notRead = Optional.of(new Problem(form.origin(), form.reason()));
    }

    void jobFailed(Job job, RuntimeException failure) {
        problem(job.name(), job.origin(), failure);
    }

    void writeTo(Totals totals) throws IOException {
        for (Rendered<T> each : jobs) {
            report.write(each.job());
            totals.addJob(each.findings(), each.change());
        }
        problems.forEach(totals::addProblem);
        notRead.ifPresent(totals::addNotRead);
        totals.addAccepted(accepted);
        totals.addPassedOver(jobs.isEmpty() && fingerprints.isEmpty() && notRead.isEmpty() ? 1 : 0);
    }

    void recordIn(Baseline baseline) {
        baseline.add(file, fingerprints);
    }

    private void problem(String job, Origin at, RuntimeException failure) {
        if (isNew(Fingerprint.ofProblem(job))) {
            problems.add(Problem.of(at, failure));
        }
    }

    /** Each baseline entry accepts one finding. */
    private boolean isNew(Fingerprint found) {
        fingerprints.add(found);
        int entry = acceptable.indexOf(found);
        for (int index = 0; entry < 0 && index < acceptable.size(); index++) {
            entry = acceptable.get(index).covers(found) ? index : -1;
        }
        if (entry >= 0) {
            acceptable.remove(entry);
            accepted++;
        }
        return entry < 0;
    }
}
