package pipsandpins.config;

import java.io.File;
import java.nio.charset.Charset;

/** Java spells file names in the locale's alphabet, which under LANG=C has no letter such as å. */
public final class FileNames {
    private FileNames() {}

    /** Refuses a path that Java cannot spell here, or that is relative to a folder which it cannot. */
    public static String checked(String path, String origin) {
        Charset alphabet = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        String whole = new File(path).getAbsolutePath();
        if (!alphabet.newEncoder().canEncode(whole)) {
            throw new BadSettings(
                    origin
                            + ": that path, or the current folder's, has a letter that this locale lacks. Set LC_ALL=C.UTF-8 and start again.");
        }
        return path;
    }
}
