package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Request;
import pipsandpins.commands.Ids;
import pipsandpins.commands.bowling.Bowling;
import pipsandpins.commands.help.HelpCommand;
import pipsandpins.commands.server.ForgetCommand;
import pipsandpins.commands.server.SettingsCommand;
import pipsandpins.commands.standings.LeaderboardCommand;
import pipsandpins.commands.standings.StatsCommand;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.commands.table.GameKind;
import pipsandpins.dice.Secret;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.engine.Catalog;
import pipsandpins.engine.CommandEngine;
import pipsandpins.engine.Limits;
import pipsandpins.picture.Painter;
import pipsandpins.store.Conflict;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.text.Columns;
import pipsandpins.text.Words;

/** The members of 1.0.0 that have been outgrown still do their work. */
@SuppressWarnings("deprecation")
class FirstReleaseTest extends ChatTest {
    @Test
    void itsCommandsCanStillBeWiredByHand() {
        chat.dice(5).expect("Ann: /bowl 187\nAnn: /new pig\nBo: /join");
        DiceTable table = new DiceTable(Secret::die);
        ForgetCommand forget = new ForgetCommand(table);
        Catalog catalog = new HelpCommand(
                        List.of(new HelpCommand.Topic(
                                "results",
                                List.of(
                                        new LeaderboardCommand(),
                                        new StatsCommand(Painter.NONE),
                                        new SettingsCommand(),
                                        forget))),
                        Optional.empty())
                .catalog();
        List<String> answers = new ArrayList<>();
        try (CommandEngine engine = new CommandEngine(
                catalog,
                chat.database(),
                chat.clock,
                new Limits(Duration.ofMinutes(2), 0),
                (platform, command, outcome, took) -> {})) {
            Channel channel = Chat.channel("club", "general");
            for (String text : List.of("/top", "/stats Ann", "/settings game", "/rules")) {
                engine.handle(
                                new Request(
                                        text,
                                        channel,
                                        null,
                                        new Input.Typed(text, true, Input.Attached.NOTHING),
                                        new Request.Context("en", () -> false, Map.of(), false)),
                                reply -> answers.add(reply.text().toString()))
                        .join();
            }
            chat.clock.pass(Duration.ofMinutes(1));
            engine.unprompted(channel, "", call -> {
                        answers.add(table.clockRanOut(call, Instant.EPOCH)
                                .orElseThrow()
                                .text()
                                .toString());
                        answers.add(call.settings().game()
                                + call.read(store -> store.lanes().running() + " "
                                        + store.tables().running()));
                        call.erase(table.forgetting(call, "id-" + Ids.of("Bo"))
                                .andThen(Bowling.forgetting(call, "nobody")));
                    })
                    .join();
        }
        assertThat(String.join("\n", answers))
                .containsSubsequence(
                        "187", "Average 187", "game dice100", "Throw one die", "60 seconds left", "dice1000 1");
        assertThat(answer("Ann", "/status")).doesNotContain("Bo");
        assertThat(forget.table()).isSameAs(table);

        Pruning.run(chat.database(), chat.clock.instant().plus(Duration.ofDays(31)));
        assertThat(answer("Ann", "/status")).contains("No dice game");
    }

    @Test
    void itsValuesStillHold() {
        Columns columns = new Columns("<>");
        columns.row("Ann", 7);
        columns.row("Bo", 12);
        assertThat(columns.text()).hasToString("Ann  7\nBo  12");
        assertThat(GameKind.named("pig").standard()).isEqualTo(Game.start(new Rules(1, 100, false), 1));
        assertThat(GameKind.TWOS.title(Words.in("en"))).isEqualTo("Twos & Fives");
        assertThat(GameKind.option(true).accept("Twos and Fives")).contains("twos");
    }

    @Test
    void itsStoreStillKeepsOneTableAChannel() {
        chat.say("Ann", "/new");
        Saved<Sitting> old =
                chat.database().read(store -> store.tables().on(chat.server())).get(0);
        Sitting other = new Sitting("other", old.game().table(), "en", 0, 0, false);
        IntConsumer saveAs = version -> chat.database()
                .write(store -> store.tables().save(new Saved<>(old.channel(), version, other), Optional.empty()));
        assertThatThrownBy(() -> saveAs.accept(1)).isInstanceOf(Conflict.class);
        saveAs.accept(2);
        assertThat(chat.database()
                        .<List<Saved<Sitting>>>read(store -> store.tables().on(chat.server())))
                .extracting(Saved::game)
                .containsExactly(other);
    }
}
