package pipsandpins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.store.Database;
import pipsandpins.store.Location;

/** Gives each test a chat on an empty database. {@link OnPostgresTest} runs the same tests on PostgreSQL. */
public abstract class ChatTest {
    private static byte[] migrated;

    @TempDir
    protected Path folder;

    protected Location location;
    protected Chat chat;

    /** A copy of one that is migrated already, since migrating takes longer than most tests do. */
    protected Location emptyDatabase() {
        Location.Sqlite file = new Location.Sqlite(folder.resolve("bot.db"));
        try {
            if (migrated == null) {
                Database.open(file).close();
                migrated = Files.readAllBytes(file.file());
            }
            Files.write(file.file(), migrated);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }

    protected String answer(String who, String text) {
        return Chat.shown(chat.say(who, text));
    }

    @BeforeEach
    void openChat() {
        location = emptyDatabase();
        chat = new Chat(location);
    }

    @AfterEach
    void closeChat() {
        chat.close();
    }
}
