package pipsandpins.snyd.bot;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.snyd.Action;
import pipsandpins.snyd.Bid;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** Raises the bid. */
final class BidCommand implements MoveCommand<Snyd> {
    private static final String NAME = "bid";
    private static final int HIGHEST_COUNT = Snyd.MOST_PLAYERS * (Snyd.MOST_DICE + 1);
    private static final Pattern PRESSED = Pattern.compile("(\\d{1,2})x(\\d)");

    /** Its choices let it be typed as a word too. */
    private static final Option FACE = new Option(
            "face",
            Option.Type.NUMBER,
            true,
            Bid.LOWEST_FACE,
            Bid.HIGHEST_FACE,
            IntStream.rangeClosed(Bid.LOWEST_FACE, Bid.HIGHEST_FACE)
                    .mapToObj(String::valueOf)
                    .toList(),
            Map.of());

    static Button button(ShownTable shown, Bid bid) {
        return shown.move(Wording.bid(bid, shown.words()), NAME, bid.count() + "x" + bid.face());
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                NAME,
                Declaration.Access.PERSON,
                Option.number("count", 1, HIGHEST_COUNT).needed(),
                FACE);
    }

    @Override
    public Action typed(Snyd game, Arguments arguments, Words words) {
        return new Bid(
                arguments.number("count").orElseThrow(),
                arguments.number(FACE.name()).orElseThrow());
    }

    @Override
    public Action pressed(String value) {
        Matcher parts = PRESSED.matcher(value);
        if (!parts.matches()) {
            throw ButtonData.unknown();
        }
        return new Bid(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
