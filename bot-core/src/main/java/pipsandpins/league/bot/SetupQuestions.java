package pipsandpins.league.bot;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.league.Points;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.LeagueButtons;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.sheet.Export;
import pipsandpins.text.Words;

/** Sets a server's first league up by buttons: its kind, its size and its length. Each button carries the answers so far. */
record SetupQuestions(Call call) {
    private enum Kind {
        HANDICAP,
        DUELS,
        SCRATCH,
        SWEDISH
    }

    /** The likeliest first. */
    private static final List<Integer> LINEUPS = List.of(4, 1, 2, 3, 5);

    private static final List<Integer> SWEDISH_LINEUPS = List.of(8, 4);
    private static final List<Integer> WEEKS = List.of(10, 7, 14, 20, 30);

    Reply kind() {
        return ask(
                        "setup.kind",
                        List.of(Kind.values()),
                        kind -> call.words().plain("setup." + Words.key(kind)),
                        List.of(),
                        1)
                .withButton(call.button("button.from-spreadsheet", "league", LeagueButtons.Action.TEMPLATE, 0));
    }

    /** The next question, or with all answered what {@code begin} makes of the terms. */
    Reply after(ButtonData answers, Function<Terms, Reply> begin) {
        Kind kind = answers.choice(2, Kind.class);
        if (answers.values().size() == 3) {
            return ask(
                    "setup.lineup",
                    kind == Kind.SWEDISH ? SWEDISH_LINEUPS : LINEUPS,
                    size -> call.words().plain("button.lineup", size),
                    List.of(kind),
                    2);
        }
        int lineup = answers.number(3, 1, OpenSeason.MOST_PLACES);
        if (answers.values().size() == 4) {
            return ask(
                    "setup.weeks", WEEKS, weeks -> call.words().plain("button.weeks", weeks), List.of(kind, lineup), 2);
        }
        Terms usual = Terms.usual(call.words().plain("league.unnamed"));
        Terms terms = switch (kind) {
            case HANDICAP -> usual;
            case DUELS -> usual.withPoints(new Points(2, 2, 1, 1, false));
            case SCRATCH -> usual.withoutHandicap();
            case SWEDISH -> usual.withPoints(Points.SWEDISH);
        };
        if (!terms.withLineup(lineup).lineupFits()) {
            throw ButtonData.unknown();
        }
        return begin.apply(
                terms.withLineup(lineup).withLength(answers.number(4, 1, OpenSeason.MOST_WEEKS), terms.games()));
    }

    /** A workbook to fill in, for a secretary who has none. */
    Reply spreadsheet() {
        Attaching.require(call);
        byte[] bytes = Export.template(Stream.of("teams", "schedule", "scores")
                .map(sheet -> call.words().list("setup.template." + sheet))
                .map(words -> new Export.Table(words.get(0), words.subList(1, words.size()), List.of()))
                .toList());
        return Reply.publicly(call.words().text("setup.spreadsheet"))
                .with(Attaching.file(call, new Attachment("league.xlsx", () -> bytes)));
    }

    private <T> Reply ask(
            String question, List<T> answers, Function<T, String> label, List<Object> before, int perRow) {
        List<Button> buttons = answers.stream()
                .map(answer -> ButtonData.button(
                        answer.equals(answers.get(0))
                                ? call.words().plain("button.likeliest", label.apply(answer))
                                : label.apply(answer),
                        "league",
                        Stream.of(List.of(LeagueButtons.Action.SET_UP, 0), before, List.of(answer))
                                .flatMap(List::stream)
                                .toArray()))
                .toList();
        return Reply.publicly(call.words().text(question))
                .withButton(buttons.get(0).as(Button.Style.MAIN))
                .withRows(buttons.subList(1, buttons.size()), perRow);
    }
}
