package pipsandpins.bowling.bot.records;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Format;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Days;
import pipsandpins.feature.NewRecord;
import pipsandpins.text.Words;

/** Announces a game that beats the server's or its bowler's best. */
public final class BowlingRecords {
    private record ServerHigh(int pins) {}

    private BowlingRecords() {}

    /** Of these games, the best traditional one that breaks a record. Ask before they are saved. */
    public static Text line(Call call, Words words, List<Bowled> games, Function<String, String> nameOf) {
        return games.stream()
                .filter(game -> game.format() == Format.TRADITIONAL)
                .sorted(Comparator.comparing(Bowled::pins).reversed())
                .map(game -> NewRecord.line(
                        words,
                        nameOf.apply(game.player()),
                        game.pins(),
                        Careers.read(
                                call,
                                careers -> careers.of(game.player()).career().high()),
                        () -> call.once(ServerHigh.class, () -> serverHigh(call))
                                .pins(),
                        words.text("record.game", game.pins())))
                .filter(line -> !line.empty())
                .findFirst()
                .orElse(Text.EMPTY);
    }

    private static ServerHigh serverHigh(Call call) {
        call.needs(Weight.HEAVY);
        return new ServerHigh(Careers.in(Days.ALL, call).values().stream()
                .mapToInt(Career::high)
                .max()
                .orElse(0));
    }
}
