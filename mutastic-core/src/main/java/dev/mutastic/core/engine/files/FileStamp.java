package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * What shows that a file has changed. Empty for one that is not there, or is a socket or the like.
 */
record FileStamp(Map<String, Object> attributes) {
    static final FileStamp ABSENT = new FileStamp(Map.of());

    private static final String ATTRIBUTES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
                    ? "unix:isDirectory,isOther,size,lastModifiedTime,ctime,ino,mode"
                    : "isDirectory,isOther,size,lastModifiedTime";

    static FileStamp of(Path path) {
        try {
            Map<String, Object> all = Files.readAttributes(path, ATTRIBUTES, NOFOLLOW_LINKS);
            FileStamp stamp = new FileStamp(all);
            if (stamp.isFolder()) {
                // Its time moves with every file in it.
                return new FileStamp(Map.of("isDirectory", true, "mode", stamp.mode()));
            }
            return Boolean.TRUE.equals(all.get("isOther")) ? ABSENT : stamp;
        } catch (IOException missing) {
            return ABSENT;
        }
    }

    boolean isFolder() {
        return Boolean.TRUE.equals(attributes.get("isDirectory"));
    }

    Object mode() {
        return attributes.getOrDefault("mode", 0);
    }

    long size() {
        return (Long) attributes.getOrDefault("size", 0L);
    }
}
