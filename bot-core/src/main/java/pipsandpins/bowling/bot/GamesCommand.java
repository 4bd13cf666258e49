package pipsandpins.bowling.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.ToldTwice;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.Namesakes;
import pipsandpins.bowling.bot.records.PartCommand;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.TextTable;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.people.Roster;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Lists a bowler's games, the newest first. A press on one opens it for correction. */
record GamesCommand() implements Command {
    private static final int PAGE = 9;
    private static final int BUTTONS_A_ROW = 3;
    private static final int TWICE_SHOWN = 3;

    private enum Action {
        PAGE,
        OPEN,
        JOIN,
        APART
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("games", Declaration.Access.ANYONE, Option.text("player", Option.Content.PERSON));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        Namesakes namesakes = Namesakes.of(call, Roster.player(call));
        Reply page = page(call, Reply.Simply.PUBLIC, namesakes.toShow(), 0)
                .with(Block.smallPrint(namesakes.note()))
                .withRow(namesakes.buttons());
        return offeringToJoin(page, call, namesakes.toShow());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return switch (data.choice(0, Action.class)) {
            case PAGE ->
                page(
                        call,
                        Reply.Simply.REPLACING,
                        Roster.of(call).pressed(data.text(1)),
                        data.number(2, 0, Integer.MAX_VALUE / PAGE));
            case JOIN, APART ->
                answer(call, Roster.of(call).pressed(data.text(1)), data.choice(0, Action.class) == Action.JOIN);
            case OPEN -> {
                Recorded recorded = Recorded.toChange(call, data.number(1));
                yield CorrectCommand.editor(
                        recorded, Reply.Simply.PRIVATE, recorded.game().pins());
            }
        };
    }

    /** Migrated reports were never compared, so one game may be stored twice. Only its bowler knows that it is one. */
    private static Reply offeringToJoin(Reply page, Call call, User bowler) {
        List<Report> twice = toldTwice(call, bowler, "").games();
        String first = twice.stream()
                .limit(TWICE_SHOWN)
                .map(game -> Recorded.describe(game.bowled(), call.words()))
                .collect(joining(", "));
        return twice.isEmpty()
                ? page
                : page.withLine(call.words()
                                .text("games.twice", twice.size(), first + (twice.size() > TWICE_SHOWN ? " …" : "")))
                        .withRow(List.of(
                                call.button("button.join-games", "games", Action.JOIN, Ids.of(bowler.id()))
                                        .as(Button.Style.MAIN),
                                call.button("button.part", "games", Action.APART, Ids.of(bowler.id()))));
    }

    private static Reply answer(Call call, User bowler, boolean same) {
        Recorded.requireRight(call, bowler.id());
        String request = Ids.fresh();
        ToldTwice twice = toldTwice(call, bowler, request);
        Reporting.changeInPieces(
                call,
                same
                        ? twice.changed()
                        : twice.games().stream()
                                .map(game -> game.pointingTo(game.game(), Report.APART))
                                .toList());
        call.save();
        Reply page = page(call, Reply.Simply.REPLACING, bowler, 0);
        return same ? PartCommand.toldIn(page, call, Names.quote(bowler.name()), twice, request) : page;
    }

    private static ToldTwice toldTwice(Call call, User bowler, String request) {
        return ToldTwice.amongUncompared(
                call.read(
                        Reports.PART,
                        reports -> reports.hasUncompared(call.server(), bowler.id())
                                ? reports.of(call.server(), bowler.id())
                                : List.of()),
                request);
    }

    private static Reply page(Call call, Reply.Place place, User bowler, int page) {
        List<BowlingBook.Row> rows =
                call.read(BowlingBook.PART, book -> book.latest(call.server(), bowler.id(), page * PAGE, PAGE + 1));
        if (rows.isEmpty()) {
            throw new Refusal("remove.none", Names.quote(bowler.name()));
        }
        Words words = call.words();
        TextTable.Builder table = TextTable.aligned("><><");
        List<Button> games = new ArrayList<>();
        for (BowlingBook.Row row : rows.subList(0, Math.min(PAGE, rows.size()))) {
            String number = "#" + (page * PAGE + games.size() + 1);
            table.row(List.of(
                    number,
                    Objects.toString(row.bowled().day(), "–"),
                    row.bowled().pins(),
                    remark(row, words)));
            games.add(ButtonData.button(number + " · " + row.bowled().pins(), "games", Action.OPEN, row.id()));
        }
        List<Button> turning = new ArrayList<>();
        if (page > 0) {
            turning.add(call.button("button.previous", "games", Action.PAGE, Ids.of(bowler.id()), page - 1));
        }
        if (rows.size() > PAGE) {
            turning.add(call.button("button.next", "games", Action.PAGE, Ids.of(bowler.id()), page + 1));
        }
        return Reply.of(
                        place,
                        List.of(
                                Block.heading(words.text("bowl.heading", Names.quote(bowler.name()))),
                                table.build(),
                                Block.smallPrint(words.text("games.tap"))))
                .withRows(games, BUTTONS_A_ROW)
                .withRow(turning);
    }

    private static String remark(BowlingBook.Row row, Words words) {
        if (row.bowled().summary()) {
            return "÷ " + row.bowled().games();
        }
        if (row.inMatch() || (row.bowled().league() && row.bowled().format() == Format.TRADITIONAL)) {
            return words.plain("games.league");
        }
        return row.bowled().format() == Format.TRADITIONAL
                ? ""
                : Words.key(row.bowled().format());
    }
}
