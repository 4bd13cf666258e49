package pipsandpins.snyd.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import pipsandpins.Chat;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.snyd.Action;
import pipsandpins.snyd.Cup;
import pipsandpins.snyd.Round;
import pipsandpins.snyd.Snyd;
import pipsandpins.store.Saved;
import pipsandpins.table.Level;
import pipsandpins.table.Pace;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

class HiddenDiceTest {
    private static final SnydGame GAME = new SnydGame();

    @Property(seed = "1", tries = 150)
    void twoGamesThatDifferOnlyInTheOthersCupsLookTheSameAndGetTheSameComputerMove(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int players, @ForAll Level level) {
        Random random = new Random(seed);
        Table table = Table.open(
                        "snyd",
                        Snyd.start(1 + random.nextInt(Snyd.MOST_DICE), 1),
                        Secret.draw(random),
                        IntStream.range(0, players)
                                .mapToObj(seat -> Seat.person("p" + seat, "P" + seat))
                                .toList())
                .play(Action.Plain.START, Secret::die);
        for (int moves = random.nextInt(25); moves > 0; moves--) {
            Table next = table.play(GAME.computer((Snyd) table.play(), Level.EASY), Secret::die)
                    .settled(Secret::die);
            table = next.running() ? next : table;
        }
        Snyd one = (Snyd) table.play();
        List<Cup> cups = IntStream.range(0, players)
                .mapToObj(seat -> seat == one.scores().turn()
                        ? one.round().cup(seat)
                        : new Cup(Die.of(
                                random.ints(one.round().cup(seat).size(), 1, 7).toArray())))
                .toList();
        Snyd other = new Snyd(
                one.dice(),
                one.scores(),
                one.latest(),
                true,
                new Round(cups, one.round().claims()),
                one.lifts());

        assertThat(GAME.computer(other, level)).isEqualTo(GAME.computer(one, level));
        assertThat(shown(table, other)).isEqualTo(shown(table, one));
    }

    private static List<Object> shown(Table seats, Snyd game) {
        Table table = new Table(seats.game(), seats.secret(), seats.seats(), game, seats.history(), seats.status());
        ShownTable shown = new ShownTable(
                        new Saved<>(
                                Chat.channel("club", ""),
                                1,
                                new ChannelTable("id", table, "en", 0, 0, false, TableControls.of(0, Pace.NORMAL))),
                        Words.in("en"))
                .seenBy(table.current().id());
        GameView view = GAME.view(game, shown);
        return List.of(
                view.heading(),
                view.scores(),
                view.line(game.latest()),
                view.prompt(Text.EMPTY),
                view.buttons(),
                view.glimpse(),
                view.review(),
                game.round().standing().map(claim -> GAME.hints().atTheTable(game, shown)));
    }
}
