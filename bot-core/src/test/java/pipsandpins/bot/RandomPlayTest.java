package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import pipsandpins.chat.Input;
import pipsandpins.chat.Option;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Arguments;
import pipsandpins.store.StoredForm;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Pace;
import pipsandpins.table.Play;
import pipsandpins.table.Result;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.TableForm;

/** What must hold in every listed game, whatever the players do. */
class RandomPlayTest {
    private static final GameList GAMES = DiceGames.ALL;

    private static final TableForm FORM = new TableForm(GAMES);

    @Provide
    Arbitrary<TableGame<?>> games() {
        return Arbitraries.of(GAMES.all());
    }

    @Property(seed = "1", tries = 300)
    void everyGameEndsAndKeepsItsBooks(
            @ForAll("games") TableGame<?> game, @ForAll @IntRange(min = 2, max = 12) int players, @ForAll long seed) {
        Random random = new Random(seed);
        Table table = Table.open(
                game.key(),
                anyRules(game, random),
                Secret.draw(random),
                IntStream.range(0, Math.min(players, game.standard().mostPlayers()))
                        .mapToObj(i -> Seat.person("p" + i, "P" + i))
                        .toList());
        for (int steps = 0; table.running(); steps++) {
            assertThat(steps).isLessThan(20_000);
            assertThat(table.play().scores().playing())
                    .contains(table.play().scores().turn());
            Table next = step(table, random).settled(Secret::die);
            for (int seat = 0; seat < table.seats().size(); seat++) {
                int gain = next.play().scores().totals().get(seat)
                        - table.play().scores().totals().get(seat);
                boolean mayGain = table.play().playedForPoints()
                        ? seat == table.play().scores().turn()
                        : !next.running();
                assertThat(gain).isBetween(0, mayGain ? Integer.MAX_VALUE : 0);
            }
            table = next;
            if (random.nextInt(20) == 0 || !table.running()) {
                ChannelTable channelTable =
                        new ChannelTable("id", table, "en", 1, 2, true, TableControls.of(0, Pace.NORMAL));
                StoredForm.Written written = FORM.write(channelTable);
                assertThat(FORM.read(written.state(), written.settled().get())).isEqualTo(channelTable);
            }
        }
        if (table.status() == Table.Status.FINISHED) {
            assertThat(table.winners())
                    .isNotEmpty()
                    .isEqualTo(table.play().scores().leaders());
            assertThat(table.play().objection(Move.ROLL)).contains(Objection.GAME_OVER);
            assertThat(GAMES.of(table).choices()).isEmpty();
            if (game.options().stream().anyMatch(option -> option.name().equals(Race.GOAL))) {
                assertThat(table.play().scores().best())
                        .isGreaterThanOrEqualTo(table.play().goal());
            }
        }
        assertThat(Result.of(table, true).stream().filter(Result::won))
                .hasSize(table.started() ? table.winners().size() : 0);
    }

    @Property(seed = "1", tries = 40)
    void aComputerMakesOnlyLegalMovesAndNoGameTakesAStrangersMove(
            @ForAll("games") TableGame<?> game, @ForAll Level level, @ForAll long seed) {
        Table table = Table.open(
                game.key(),
                game.standard(),
                Secret.draw(new Random(seed)),
                List.of(Seat.computer(1, level), Seat.computer(2, level)));
        while (table.running()) {
            Move move = GAMES.of(table).computer(level);
            assertThat(GAMES.of(table).choices()).contains(move);
            assertThat(table.play().objection(new Move.Own() {})).contains(Objection.NOT_ALLOWED);
            table = table.play(move, Secret::die).settled(Secret::die);
        }
    }

    /** Any value of each option that the game says it takes. */
    private static Play anyRules(TableGame<?> game, Random random) {
        Map<String, String> values = new HashMap<>();
        for (Option option : game.options()) {
            values.put(
                    option.name(),
                    option.type() == Option.Type.CHOICE
                            ? option.choices()
                                    .get(random.nextInt(option.choices().size()))
                            : "" + random.nextInt(option.min(), option.max() + 1));
        }
        return game.start(new Arguments(values, Input.Attached.NOTHING));
    }

    @Example
    void everyGameStartsAtBothEndsOfEachOfItsRanges() {
        for (TableGame<?> game : GAMES.all()) {
            for (Option option : game.options()) {
                if (option.type() == Option.Type.NUMBER) {
                    Stream<Play> starts = Stream.of(option.min(), option.max())
                            .map(value -> game.start(
                                    new Arguments(Map.of(option.name(), "" + value), Input.Attached.NOTHING)));
                    assertThat(starts.distinct())
                            .as("%s %s", game.key(), option.name())
                            .hasSize(option.min() == option.max() ? 1 : 2);
                }
            }
        }
    }

    private static Table step(Table table, Random random) {
        int chance = random.nextInt(100);
        List<Integer> playing = table.play().scores().playing();
        String visitor = "p" + random.nextInt(15);
        if (chance < 1) {
            return table.leave(playing.get(random.nextInt(playing.size())));
        }
        if (chance < 6 && table.objectionToJoin(visitor).isEmpty()) {
            return table.join(Seat.person(visitor, visitor));
        }
        if (chance < 10 && playing.size() > 1) {
            return table.timeOut(Secret::die);
        }
        if (chance < 15 && GAMES.of(table).tappable()) {
            return table.tap(random.nextInt(table.play().latest().lastHand().size()));
        }
        List<Move> legal = GAMES.of(table).choices();
        if (legal.isEmpty()) {
            assertThat(playing).hasSizeLessThan(table.play().fewestPlayers());
            return table.join(Seat.person("late" + table.seats().size(), "Late"));
        }
        Move move = legal.get(random.nextInt(legal.size()));
        Table next = table.play(move, Secret::die);
        assertThat(next).isEqualTo(table.play(move, Secret::die));
        return next;
    }
}
