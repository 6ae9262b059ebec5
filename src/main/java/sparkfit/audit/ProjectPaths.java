package sparkfit.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sparkfit.input.project.Project;
import sparkfit.report.Problem;
import sparkfit.report.Totals;

/** Reports the project file's paths that match nothing. One that may have cost a job its cluster is a problem. */
final class ProjectPaths {
    private final Project project;
    private final boolean clusterGiven;
    private final List<Path> audited = new ArrayList<>();
    private boolean someLackNodes;

    ProjectPaths(Project project, boolean clusterGiven) {
        this.project = project;
        this.clusterGiven = clusterGiven;
    }

    void add(FileAudit<?> file) {
        if (file.sizesJobs()) {
            audited.add(file.file());
            someLackNodes |= file.lacksNodes();
        }
    }

    void writeTo(Totals totals) {
        for (Project.Entry entry : project.unmatched(audited)) {
            Optional<String> meant = project.meantBy(entry, audited);
            String message = "the path " + entry.path() + " matches nothing"
                    + meant.map(path -> "; did you mean " + path + "?").orElse("");
            Problem unmatched = new Problem(entry.origin(), message);
            if (entry.scope().cluster().isPresent() && !clusterGiven && (someLackNodes || meant.isPresent())) {
                totals.addProblem(unmatched);
            } else {
                totals.addUnmatchedPath(unmatched);
            }
        }
    }
}
