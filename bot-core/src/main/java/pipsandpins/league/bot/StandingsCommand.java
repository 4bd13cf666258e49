package pipsandpins.league.bot;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.league.Standing;
import pipsandpins.picture.Painter;

/** Shows the standings as text, as a picture to pin up, and as CSV files. A button leads to the prize list. */
record StandingsCommand(Painter painter) implements Command {
    static Button button(OpenSeason league) {
        return league.call.button("button.standings", "standings", league.number());
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("standings", Declaration.Access.ANYONE, OpenSeason.WEEK, OpenSeason.SEASON);
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        return show(OpenSeason.of(call, call.arguments().number("season")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.of(call, Optional.of(data.number(0, 1, OpenSeason.SEASON.max())));
        return data.values().size() == 1
                ? show(league)
                : prizes(PrizeView.after(league, data.number(1, 1, OpenSeason.MOST_WEEKS)));
    }

    private Reply prizes(PrizeView prizes) {
        Call call = prizes.league().call;
        Reply reply = Reply.of(Reply.Simply.PUBLIC, prizes.text());
        return call.lacks(Request.Ability.ATTACH).isPresent()
                ? reply
                : reply.with(prizes.picture(painter)
                                .map(png -> Attaching.file(call, png))
                                .orElse(Block.NOTHING))
                        .with(Attaching.file(call, prizes.file()));
    }

    private Reply show(OpenSeason league) {
        Call call = league.call;
        if (league.season().teams().isEmpty()) {
            throw league.number() == 1
                    ? new Refusal("league.no-teams")
                    : new Refusal("standings.new-season", league.number() - 1);
        }
        int week = call.arguments().number("week").map(league::week).orElseGet(league.season()::latestWeek);
        List<Standing> table = league.results().table(week);
        PrizeView prizes = PrizeView.after(league, week);
        StandingsView view = new StandingsView(league, week, table, prizes);
        Reply reply = Reply.of(Reply.Simply.PUBLIC, view.text())
                .with(Block.smallPrint(
                        league.number() == 1
                                ? Text.EMPTY
                                : league.words.text("standings.earlier", league.number() - 1)))
                .withRow(
                        prizes.awards().isEmpty()
                                ? List.of()
                                : List.of(call.button("button.prizes", "standings", league.number(), week)));
        Optional<String> forbidden = call.lacks(Request.Ability.ATTACH);
        if (forbidden.isPresent()) {
            return reply.with(Block.smallPrint(league.words.text("permission.files", forbidden.get())));
        }
        StandingsFiles files = new StandingsFiles(league, table, week);
        return reply.with(view.picture(painter)
                        .map(png -> Attaching.file(call, png))
                        .orElse(Block.NOTHING))
                .with(Attaching.file(call, files.teams()))
                .with(Attaching.file(call, files.bowlers()))
                .with(Attaching.file(call, prizes.file()));
    }
}
