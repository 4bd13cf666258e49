package pipsandpins.table.bot.game;

import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Text;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.text.Labels;
import pipsandpins.text.Words;

/** What to call each seat at a table. */
public final class SeatNames {
    private final Labels labels;
    private final Table table;

    public SeatNames(Table table, Words words) {
        this.table = table;
        labels = new Labels(IntStream.range(0, table.seats().size())
                .mapToObj(seat -> name(table, seat, words))
                .toList());
    }

    private static String name(Table table, int number, Words words) {
        Seat seat = table.seats().get(number);
        if (seat.level() != null) {
            return words.plain("computer." + Words.key(seat.level()));
        }
        return table.forgotten(number) ? words.plain("player.forgotten") : seat.name();
    }

    public String full(int seat) {
        return labels.full(seat);
    }

    public String cell(int seat) {
        return labels.cell(seat);
    }

    /** For the head of a narrow column. */
    public List<String> initials(List<Integer> seats, int columns) {
        return Labels.initials(seats.stream().map(labels::cell).toList(), columns);
    }

    public Text mention(int seat) {
        return Text.mention(table.seats().get(seat).id(), full(seat));
    }
}
