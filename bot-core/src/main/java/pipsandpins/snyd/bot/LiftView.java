package pipsandpins.snyd.bot;

import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.snyd.Cup;
import pipsandpins.snyd.Lift;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.bot.game.ShownTable;

/** The board's part on recent lifts: the cups, the count and who lost. */
record LiftView(Snyd game, ShownTable shown) {
    /** The most one-line summaries of rounds that computers played among themselves. */
    private static final int MOST_IN_BRIEF = 3;

    /**
     * The latest lift in which a person had a part, with all its cups, and a line for each that has followed. It gives
     * way to a page of counts, which needs the room.
     */
    List<Block> blocks() {
        List<Lift> lifts = game.lifts();
        if (lifts.isEmpty() || seen() || !shown.page().isEmpty()) {
            return List.of();
        }
        int first = latestWithAPerson();
        Lift lift = lifts.get(first);
        List<Lift> later = lifts.subList(Math.max(first + 1, lifts.size() - MOST_IN_BRIEF), lifts.size());
        return List.of(
                Block.paragraph(doubt(lift)),
                cups(lift),
                Block.paragraph(
                        outcome(lift),
                        Text.lines(later.stream().map(this::brief).toList())));
    }

    /** Who lost that lift, until a person has bid again. */
    Text freshOutcome() {
        return game.lifts().isEmpty() || peopleWhoHaveBid() > 0
                ? Text.EMPTY
                : outcome(game.lifts().get(latestWithAPerson()));
    }

    private int latestWithAPerson() {
        List<Lift> lifts = game.lifts();
        return IntStream.range(0, lifts.size())
                .filter(index -> people().anyMatch(lifts.get(index)::involved))
                .max()
                .orElse(lifts.size() - 1);
    }

    /**
     * Whether the last lift can leave the board. It stays until two people have bid since (one, if only one has dice),
     * so that a player who looked away still sees it.
     */
    private boolean seen() {
        long bidders = peopleWhoHaveBid();
        return bidders > 0
                && bidders
                        >= Math.min(
                                2,
                                people().filter(seat -> game.round().cup(seat).size() > 0)
                                        .count());
    }

    private long peopleWhoHaveBid() {
        return people().filter(seat -> game.round().claims().stream().anyMatch(claim -> claim.seat() == seat))
                .count();
    }

    private IntStream people() {
        return IntStream.range(0, shown.table().seats().size())
                .filter(seat -> shown.table().seats().get(seat).person());
    }

    private Text doubt(Lift lift) {
        return shown.words()
                .text(
                        lift.timedOut() ? "snyd.lift.timed-out" : "snyd.lift",
                        shown.names().full(lift.lifter()),
                        Wording.bid(lift.claim().bid(), shown.words()),
                        shown.names().full(lift.claim().seat()));
    }

    private Block cups(Lift lift) {
        int face = lift.claim().bid().face();
        return new Block.IconLines(IntStream.range(0, lift.round().cups().size())
                .filter(seat -> lift.round().cup(seat).size() > 0)
                .mapToObj(seat -> {
                    Cup cup = lift.round().cup(seat);
                    return new Block.IconLines.Line(
                            cup.dice().stream()
                                    .map(die -> Faces.icon(
                                            die, cup.counts(die, face) ? DiePicture.Look.KEPT : DiePicture.Look.PLAIN))
                                    .toList(),
                            shown.words()
                                    .text(
                                            cup.stairs() ? "snyd.cup.stairs" : "snyd.cup",
                                            shown.names().cell(seat),
                                            cup.count(face)));
                })
                .toList());
    }

    private Text outcome(Lift lift) {
        return shown.words()
                .text(
                        lift.bidWasTrue() ? "snyd.true" : "snyd.false",
                        Wording.many(lift.found(), lift.claim().bid().face(), shown.words()),
                        shown.names().full(lift.loser()));
    }

    private Text brief(Lift lift) {
        return shown.words()
                .text(
                        "snyd.lift.brief",
                        shown.names().cell(lift.loser()),
                        Wording.bid(lift.claim().bid(), shown.words()),
                        lift.found());
    }
}
