package pipsandpins.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Loads the classes that a start needs, so that the launcher can keep them in a class archive. It uses a database of its
 * own, and contacts nobody but itself.
 */
final class ArchiveTraining {
    /** Many of these would load only once a platform had answered. */
    private static final List<String> LOADED_ONLINE = List.of(
            "pipsandpins/", "net/dv8tion/jda/", "org/telegram/telegrambots/meta/api/methods/", "okhttp3/internal/http");

    private ArchiveTraining() {}

    /** Takes an empty folder, and the jar. */
    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path settings = Files.createFile(Path.of(arguments[0], "empty.toml"));
        HttpServer refusing = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        refusing.start();
        String url = "http://localhost:" + refusing.getAddress().getPort();
        Map<String, String> environment = Map.of(
                "PIPS_DATABASE",
                Path.of(arguments[0], "training.db").toString(),
                "DISCORD_TOKEN",
                "training",
                "DISCORD_API_URL",
                url,
                "TELEGRAM_TOKEN",
                "training",
                "TELEGRAM_API_URL",
                url);
        for (String command : List.of("chat", "check")) {
            Main.execute(
                    environment,
                    new ByteArrayInputStream("/new\n/roll\n/bowl X 7/ 9-\n/top\n".getBytes(UTF_8)),
                    OutputStream.nullOutputStream(),
                    OutputStream.nullOutputStream(),
                    command,
                    "--config",
                    settings.toString());
        }
        try (JarFile jar = new JarFile(arguments[1])) {
            jar.stream()
                    .map(JarEntry::getName)
                    .filter(name ->
                            name.endsWith(".class") && LOADED_ONLINE.stream().anyMatch(name::startsWith))
                    .forEach(ArchiveTraining::load);
        }
        System.exit(0);
    }

    private static void load(String entry) {
        try {
            Class.forName(
                    entry.replaceFirst("\\.class$", "").replace('/', '.'),
                    false,
                    ArchiveTraining.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            // It needs an optional library, such as JDA's audio, that the jar leaves out.
        }
    }
}
