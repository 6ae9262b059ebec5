package sparkfit.fleet;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import sparkfit.eventlog.LogPart;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Reaches the cluster's Hadoop file systems, from the driver or from an executor. */
final class Store implements Serializable {
    private static final long serialVersionUID = 1;

    private record StoredPart(String name, long size, FileSystem files, Path path) implements LogPart {
        @Override
        public InputStream open() throws IOException {
            return files.open(path);
        }
    }

    private final Broadcast<SerializableConfiguration> hadoop;

    Store(JavaSparkContext spark) {
        hadoop = spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
    }

    /** A path that the user typed, made absolute so that it means the same on every executor. */
    Path qualified(String typed) {
        try {
            Path path = new Path(typed);
            return writing(path).makeQualified(path);
        } catch (IllegalArgumentException invalid) {
            throw new ProblemException(new Origin(typed, 0), "this is no usable path: " + invalid.getMessage());
        } catch (IOException failure) {
            throw ProblemException.of(typed, failure);
        }
    }

    Entry named(String typed) {
        Path path = qualified(typed);
        try {
            return entry(new Path(typed).toString(), reading(path).getFileStatus(path));
        } catch (FileNotFoundException missing) {
            throw ProblemException.of(typed, new NoSuchFileException(typed));
        } catch (IOException failure) {
            throw ProblemException.of(typed, failure);
        }
    }

    List<Entry> children(Entry folder) throws IOException {
        Path path = new Path(folder.uri());
        String prefix = folder.name().endsWith("/") ? folder.name() : folder.name() + "/";
        List<Entry> children = new ArrayList<>();
        RemoteIterator<FileStatus> listing = reading(path).listStatusIterator(path);
        while (listing.hasNext()) {
            FileStatus status = listing.next();
            Entry child = entry(prefix + status.getPath().getName(), status);
            // Skip a link to a parent folder: it would loop, and lead outside the folder that was asked for.
            if (!(child.isFolder() && folder.isWithin(child))) {
                children.add(child);
            }
        }
        return children;
    }

    LogPart part(Entry.File file) throws IOException {
        Path path = new Path(file.uri());
        return new StoredPart(file.name(), file.size(), reading(path), path);
    }

    FileSystem writing(Path path) throws IOException {
        return path.getFileSystem(hadoop.value().value());
    }

    /** Reads local files without checksums, since Hadoop moves a file away if its checksum is out of date. */
    private FileSystem reading(Path path) throws IOException {
        FileSystem files = writing(path);
        return files instanceof LocalFileSystem local ? local.getRaw() : files;
    }

    /** A local path is followed through its links, so that a log has one address. */
    private static Entry entry(String name, FileStatus status) throws IOException {
        URI uri = status.getPath().toUri();
        if ("file".equals(uri.getScheme())) {
            uri = new Path("file", null, new File(uri.getPath()).getCanonicalPath()).toUri();
        }
        return status.isDirectory()
                ? Entry.folder(name, uri)
                : Entry.of(new Entry.File(name, uri, status.getLen(), status.getModificationTime()));
    }
}
