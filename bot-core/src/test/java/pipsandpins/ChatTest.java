package pipsandpins;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.store.Location;

/** Gives each test a chat on an empty database. {@link OnPostgresTest} runs the same tests on PostgreSQL. */
public abstract class ChatTest {
    @TempDir
    protected Path folder;

    protected Location location;
    protected Chat chat;

    protected Location emptyDatabase() {
        return new Location.Sqlite(folder.resolve("bot.db"));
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
