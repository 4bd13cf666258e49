package pipsandpins.chat;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.io.InputStream;
import org.apiguardian.api.API;

/** What every front end checks before it takes a web server's answer for a user's file. */
@API(status = INTERNAL)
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
