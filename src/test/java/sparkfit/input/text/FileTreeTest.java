package sparkfit.input.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreeTest {
    @Test
    void nothingOutsideTheRepositoryOrTheAuditedFolderIsRead(@TempDir Path top) throws IOException {
        Path dags = Files.createDirectories(top.resolve("repo/dags"));
        Path outside = Files.writeString(top.resolve("outside.txt"), "no");
        Path shared = Files.writeString(top.resolve("repo/shared.txt"), "yes");
        Path link = Files.createSymbolicLink(dags.resolve("link.txt"), outside);
        Source job = Source.of(dags.resolve("job.py").toString(), "");

        assertThat(FileTree.around(job).read(shared)).isEmpty();

        Files.createDirectory(top.resolve("repo/.git"));
        FileTree repository = FileTree.around(job);
        assertThat(repository.folders()).containsExactly(dags, top.resolve("repo"));
        assertThat(repository.read(shared).map(Source::text)).contains("yes");
        assertThat(repository.read(dags.resolve("../../outside.txt"))).isEmpty();
        assertThat(repository.read(link)).isEmpty();
        assertThat(repository.list(top)).isEmpty();

        FileTree audited = FileTree.within(FileTree.foldersAmong(List.of(dags)), () -> FileTree.around(job));
        assertThat(audited.read(shared)).isEmpty();
    }
}
