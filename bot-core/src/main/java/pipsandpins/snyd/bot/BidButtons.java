package pipsandpins.snyd.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.snyd.Bid;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** The moves of a round. The usual raise of each face is one tap, and each face's die leads to all of its counts. */
record BidButtons(Snyd game, ShownTable shown) {
    /** Each die is a given face or a 1 one time in three. */
    private static final int DICE_A_MATCH = 3;

    private static final int RAISES_A_ROW = 3;

    List<List<Button>> rows() {
        Words words = shown.words();
        if (!game.round().thrown()) {
            return List.of(List.of(shown.roll(words.plain("button.roll"), 0)));
        }
        List<Bid> raises = game.sight().raises();
        List<List<Button>> rows = new ArrayList<>();
        rows.add(List.of(
                shown.peek(words.plain("snyd.button.peek")).as(Button.Style.MAIN),
                LiftCommand.button(shown).idleIf(game.round().standing().isEmpty())));
        List<Bid> ofPage = raises.stream()
                .filter(bid -> shown.page().equals("" + bid.face()))
                .toList();
        if (ofPage.isEmpty()) {
            rows.addAll(Button.rows(
                    buttons(faces().map(this::usual)
                            .filter(raises::contains)
                            .sorted()
                            .toList()),
                    RAISES_A_ROW));
            rows.add(faces().filter(face -> raises.stream().anyMatch(bid -> bid.face() == face))
                    .map(this::pageOf)
                    .toList());
        } else {
            rows.add(new Choice(
                            words.plain(
                                    "snyd.choose", Wording.face(ofPage.get(0).face(), words)),
                            buttons(ofPage))
                    .row());
            rows.add(List.of(shown.turningTo(words.plain("snyd.button.back"), "")));
        }
        return rows.stream().filter(row -> !row.isEmpty()).toList();
    }

    /** The least raise, or to open with, as many as there are on average. */
    private Bid usual(int face) {
        return game.sight()
                .standing()
                .map(bid -> bid.raisedTo(face))
                .orElseGet(() -> new Bid(Math.max(1, game.sight().dice() / DICE_A_MATCH), face));
    }

    private Button pageOf(int face) {
        return shown.turningTo(shown.words().plain("snyd.button.face", Wording.face(face, shown.words())), "" + face)
                .showing(Faces.icon(new Die(face), DiePicture.Look.PLAIN));
    }

    private List<Button> buttons(List<Bid> bids) {
        return bids.stream().map(bid -> BidCommand.button(shown, bid)).toList();
    }

    private static Stream<Integer> faces() {
        return IntStream.rangeClosed(Bid.LOWEST_FACE, Bid.HIGHEST_FACE).boxed();
    }
}
