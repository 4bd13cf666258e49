package pipsandpins.chat;

import java.io.IOException;
import java.io.InputStream;

/** What every front end checks before it takes a web server's answer for a user's file. */
public final class Download {
    private Download() {}

    /** The file, or else a failure: an error page is no file. */
    public static InputStream body(int status, InputStream body) throws IOException {
        if (status / 100 != 2) {
            body.close();
            throw new IOException("HTTP " + status);
        }
        return body;
    }
}
