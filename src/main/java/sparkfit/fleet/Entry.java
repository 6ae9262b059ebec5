package sparkfit.fleet;

import java.io.Serializable;
import java.net.URI;
import java.util.List;

/**
 * A file, folder or rolling log that the search found.
 *
 * @param name its path, starting as the user typed it
 * @param files the one file, or those of a rolling log
 * @param failure why it could not be looked at, or the empty text
 */
record Entry(Kind kind, String name, URI uri, List<File> files, String failure) implements Serializable {
    enum Kind {
        FOLDER,
        FILE,
        ROLLING_LOG,
        UNREADABLE
    }

    record File(String name, URI uri, long size, long modifiedMs) implements Serializable {}

    static Entry folder(String name, URI uri) {
        return new Entry(Kind.FOLDER, name, uri, List.of(), "");
    }

    static Entry of(File file) {
        return new Entry(Kind.FILE, file.name(), file.uri(), List.of(file), "");
    }

    Entry rolling(List<File> parts) {
        return new Entry(Kind.ROLLING_LOG, name, uri, List.copyOf(parts), "");
    }

    Entry unreadable(String reason) {
        return new Entry(Kind.UNREADABLE, name, uri, List.of(), reason);
    }

    boolean isFolder() {
        return kind == Kind.FOLDER;
    }

    boolean isWithin(Entry folder) {
        String above = folder.uri.getPath();
        return (uri.getPath() + "/").startsWith(above.endsWith("/") ? above : above + "/");
    }

    String lastName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
