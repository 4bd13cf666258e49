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
    static Button button(Club club) {
        return club.call.button("button.standings", "standings", club.number());
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("standings", Declaration.Access.ANYONE, Club.WEEK, Club.SEASON);
    }

    @Override
    public Reply run(Call call) {
        return show(Club.of(call, call.arguments().number("season")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return show(Club.of(call, Optional.of(data.number(0, 1, Club.SEASON.max()))));
    }

    private Reply show(Club club) {
        Call call = club.call;
        if (club.season().teams().isEmpty()) {
            throw club.number() == 1
                    ? new Refusal("league.no-teams")
                    : new Refusal("standings.new-season", club.number() - 1);
        }
        int week = call.arguments().number("week").map(club::week).orElseGet(club.season()::latestWeek);
        Results results = new Results(club.season());
        StandingsView view = new StandingsView(club, results, week);
        Reply reply = Reply.of(Reply.Simply.PUBLIC, view.text())
                .with(Block.smallPrint(
                        club.number() == 1 ? Text.EMPTY : club.words.text("standings.earlier", club.number() - 1)));
        Optional<String> forbidden = call.lacks(Request.Ability.ATTACH);
        if (forbidden.isPresent()) {
            return reply.with(Block.smallPrint(club.words.text("permission.files", forbidden.get())));
        }
        StandingsFiles files = new StandingsFiles(club, results, week);
        return reply.with(view.picture(painter).map(call::attach).orElse(Block.NOTHING))
                .with(call.attach(files.teams()))
                .with(call.attach(files.bowlers()));
    }
}
