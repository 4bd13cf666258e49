package pipsandpins.league.bot;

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
import pipsandpins.league.Results;
import pipsandpins.picture.Painter;

/** Shows the standings as text, as a picture to pin up, and as two CSV files. */
record StandingsCommand(Painter painter) implements Command {
    static Button button(OpenSeason league) {
        return league.call.button("button.standings", "standings", league.number());
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("standings", Declaration.Access.ANYONE, OpenSeason.WEEK, OpenSeason.SEASON);
    }

    @Override
    public Reply run(Call call) {
        return show(OpenSeason.of(call, call.arguments().number("season")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return show(OpenSeason.of(call, Optional.of(data.number(0, 1, OpenSeason.SEASON.max()))));
    }

    private Reply show(OpenSeason league) {
        Call call = league.call;
        if (league.season().teams().isEmpty()) {
            throw league.number() == 1
                    ? new Refusal("league.no-teams")
                    : new Refusal("standings.new-season", league.number() - 1);
        }
        int week = call.arguments().number("week").map(league::week).orElseGet(league.season()::latestWeek);
        Results results = new Results(league.season());
        StandingsView view = new StandingsView(league, results, week);
        Reply reply = Reply.of(Reply.Simply.PUBLIC, view.text())
                .with(Block.smallPrint(
                        league.number() == 1
                                ? Text.EMPTY
                                : league.words.text("standings.earlier", league.number() - 1)));
        Optional<String> forbidden = call.lacks(Request.Ability.ATTACH);
        if (forbidden.isPresent()) {
            return reply.with(Block.smallPrint(league.words.text("permission.files", forbidden.get())));
        }
        StandingsFiles files = new StandingsFiles(league, results, week);
        return reply.with(view.picture(painter).map(call::attach).orElse(Block.NOTHING))
                .with(call.attach(files.teams()))
                .with(call.attach(files.bowlers()));
    }
}
