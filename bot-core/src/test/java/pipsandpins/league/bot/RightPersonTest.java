package pipsandpins.league.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.User;

/** A guest's name, which anyone can take, proves nothing. */
public class RightPersonTest extends ChatTest {
    @BeforeEach
    void leagueOfGuests() {
        chat.expect("""
        Admin: /league Autumn games=1
        Admin: /team Owls bowlers=Ann 150, Bo 150
        Admin: /team Foxes bowlers=Di 150, Ed 150
        Admin: /match Owls 1 Ann 150; Bo 160
        """);
    }

    @Test
    void aNamesakeChangesNothing() {
        String before = answer("Admin", "/match Owls 1");
        assertThat(answer("Ann", "/match Owls 1 Ann 300; Bo 300")).contains("are kept", "[That's me]");
        assertThat(answer("Ann", "/match Owls 1 none")).contains("(private)", "[That's me]");
        assertThat(Chat.shown(chat.tap("Ann", "Undo"))).startsWith("(private)");
        chat.tap("Ann", "That's me");
        assertThat(Chat.shown(chat.tap("Ann", "Confirm"))).contains("Only an admin");
        assertThat(answer("Admin", "/match Owls 1")).startsWith(before.substring(0, before.indexOf("waits")));
    }

    @Test
    void oneAdminsPressLinksAndEntersTheHeldSheet() {
        chat.expect("""
        Di: /bowl 140
        Di: /match Di 140; Ed 130
        -- restart --
        Zed taps [That's me]
        > (private) No guest here is called Zed. If you are a guest under another name, ask an admin to /link you.
        Di taps [That's me]
        > 🙋 @Di says that they are the guest Di. An admin must answer.
        Admin taps [Confirm]
        > Di's games now belong to Di, in later imports too.
        > 🏆 Foxes 0 – 2 Owls
        Di: /stats
        > 🎳 Average 140: 140 pins in 1 game
        Di: /match Foxes 2 Di 141; Ed 131
        > 🎳 Foxes · week 2
        """);
    }

    @Test
    void statisticsAndGamesOfferTheButton() {
        assertThat(List.of(answer("Ann", "/stats"), answer("Ann", "/games"), answer("Ann", "/team Owls")))
                .allMatch(shown -> shown.contains("[That's me]"));
    }

    @Test
    void forgetSaysThatTheGuestRemainsAndOffersToAsk() {
        chat.say("Ann", "/bowl 100");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/forget")))
                .contains("A guest called Ann remains in 1 other server");
        chat.say("Ann", "/forget");
        assertThat(Chat.shown(chat.tap("Ann", "Confirm"))).contains("A guest called Ann remains here");
        chat.expect("Ann taps [That's me]\nAdmin taps [Confirm]");
        assertThat(answer("Admin", "/top bowling high")).contains("Bo").doesNotContain("Ann");
        assertThat(chat.database().<List<User>>read(store -> store.players().all(chat.server())))
                .noneMatch(user -> user.name().equals("Ann"));
    }
}
