package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.coach.Grade;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.Yardstick;
import pipsandpins.dice.Secret;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.TableGame;

/** The grades mean something: each computer, judged as a person would be, gets the one that is named after it. */
class GradesTest {
    static Stream<Arguments> solvedGamesAndLevels() {
        return DiceGames.ALL.all().stream()
                .filter(game -> game.coach().isPresent())
                .flatMap(game -> Stream.of(1, 2)
                        .flatMap(players -> Stream.of(
                                Arguments.of(game.key(), players, Level.EASY, Grade.CASUAL),
                                Arguments.of(game.key(), players, Level.NORMAL, Grade.SOLID),
                                Arguments.of(game.key(), players, Level.PERFECT, Grade.FLAWLESS))));
    }

    @ParameterizedTest
    @MethodSource("solvedGamesAndLevels")
    void aComputerGetsItsOwnGrade(String key, int players, Level level, Grade expected) {
        TableGame<?> game = DiceGames.ALL.named(key);
        Random random = new Random(1);
        ReportCard card = ReportCard.EMPTY;

        Table table = null;
        while (card.choices() < 2000) {
            table = Table.open(
                    key,
                    game.standard(),
                    Secret.draw(random),
                    IntStream.range(0, players)
                            .mapToObj(seat -> Seat.computer(seat, level))
                            .toList());

            while (table.running()) {
                Move move = DiceGames.ALL.of(table).computer(level);
                card = DiceGames.ALL.of(table).judge(move).map(card::after).orElse(card);
                table = table.play(move, Secret::die);
            }
        }
        Yardstick yardstick = DiceGames.ALL.of(table).yardstick().orElseThrow();
        assertThat(yardstick.grade(card)).contains(expected);
        assertThat(card.cost() / card.choices())
                .isCloseTo(
                        switch (level) {
                            case EASY -> yardstick.easy();
                            case NORMAL -> yardstick.normal();
                            case PERFECT -> 0;
                        },
                        withinPercentage(15));
    }
}
