package pipsandpins.sheet.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.ChosenColumns;
import pipsandpins.sheet.Letters;
import pipsandpins.sheet.Outline;
import pipsandpins.sheet.SheetFile;
import pipsandpins.text.Names;

/** Shows the columns that a file has, and asks one thing at a time: which sheet, the names, the scores and the dates. */
record ColumnChooser(Call call, SheetFile file, UploadStep step, Text reason) {
    ColumnChooser(Call call, SheetFile file, UploadStep step) {
        this(call, file, step, Text.EMPTY);
    }

    private static final int MOST_BUTTONS = 20;
    private static final int CELL_COLUMNS = 12;

    /** What was typed with the command. */
    static ChosenColumns typed(Call call, SheetFile file) {
        ChosenColumns chosen = new ChosenColumns(
                call.arguments().text("sheet").map(name -> sheet(file, name)).orElse(0),
                columns(call, "names", 2).orElse(List.of()),
                columns(call, "scores", 99).orElse(List.of()),
                columns(call, "dates", 1));
        if (chosen.toString().length() > UploadStep.LONGEST_CHOICE
                || Set.copyOf(chosen.columns()).size() < chosen.columns().size()) {
            throw new Refusal("import.columns-clash");
        }
        return chosen;
    }

    /** Whether there is anything to choose from. */
    boolean possible() throws BadSheet {
        return !scored().isEmpty();
    }

    /** Starts, saying why the file could not be read as it is. */
    Reply after(Text problem) throws BadSheet {
        return new ColumnChooser(call, file, step, problem).start();
    }

    Reply start() throws BadSheet {
        List<Integer> sheets = scored();
        if (sheets.isEmpty()) {
            throw new Refusal("import.no-columns");
        }
        if (sheets.size() == 1) {
            return new ColumnChooser(call, file, step.with(ChosenColumns.NOTHING.withSheet(sheets.get(0))), reason)
                    .names();
        }
        return ask(
                "import.which-sheet",
                Block.NOTHING,
                sheets.stream()
                        .limit(MOST_BUTTONS)
                        .map(number -> step.with(ChosenColumns.NOTHING.withSheet(number))
                                .button(
                                        number + " "
                                                + Names.shorten(
                                                        file.tabs()
                                                                .get(number - 1)
                                                                .name(),
                                                        CELL_COLUMNS),
                                        ImportCommand.Action.NAMES)),
                List.of());
    }

    Reply names() throws BadSheet {
        return file.bowler().isEmpty()
                ? askForColumn(
                        "import.which-names",
                        List.of(),
                        column -> step.with(step.chosen().withNames(List.of(column)))
                                .button(Letters.of(column), ImportCommand.Action.SCORES),
                        List.of())
                : scores();
    }

    /** Each button adds its column, or takes it out again. */
    Reply scores() throws BadSheet {
        List<Integer> scores = step.chosen().scores();
        return askForColumn(
                "import.which-scores",
                step.chosen().names(),
                column -> {
                    List<Integer> next = new ArrayList<>(scores);
                    boolean had = next.remove(Integer.valueOf(column));
                    if (!had) {
                        next.add(column);
                    }
                    return step.with(step.chosen().withScores(next))
                            .button((had ? "✓ " : "") + Letters.of(column), ImportCommand.Action.SCORES);
                },
                scores.isEmpty()
                        ? List.of()
                        : List.of(step.button(call, "button.columns-done", ImportCommand.Action.DAYS)
                                .as(Button.Style.MAIN)));
    }

    Reply dates() throws BadSheet {
        return askForColumn(
                "import.which-dates",
                step.chosen().columns(),
                column -> step.with(step.chosen().withDates(List.of(column)))
                        .button(Letters.of(column), ImportCommand.Action.SHOW),
                List.of(step.with(step.chosen().withDates(List.of()))
                        .button(call, "button.no-dates", ImportCommand.Action.SHOW)));
    }

    /** The details are those of {@link BadSheet.Cause#TWO_DATES}. */
    Reply betweenDates(Text question, List<Object> details) {
        IntFunction<Button> answer = at -> {
            String title = Names.shorten(Names.clean(details.get(at).toString()), 2 * CELL_COLUMNS);
            return step.with(step.chosen().withDates(List.of((Integer) details.get(3 + at))))
                    .button(at == 0 ? call.words().plain("button.likeliest", title) : title, ImportCommand.Action.SHOW);
        };
        return Reply.publicly(question)
                .withRow(List.of(answer.apply(0).as(Button.Style.MAIN), answer.apply(1)))
                .withButton(step.button(call, "button.cancel", ImportCommand.Action.CANCEL));
    }

    private Reply askForColumn(String question, List<Integer> taken, IntFunction<Button> button, List<Button> more)
            throws BadSheet {
        ChosenColumns chosen = step.chosen();
        if (chosen.sheet() < 1 || chosen.sheet() > file.tabs().size()) {
            throw ButtonData.unknown();
        }
        Outline outline = Outline.of(file.tabs().get(chosen.sheet() - 1)).orElseThrow(ButtonData::unknown);
        int shown = Math.min(MOST_BUTTONS, outline.titles().size());
        TextTable.Builder table = TextTable.aligned("<<<");
        IntStream.range(0, shown)
                .forEach(column -> table.row(List.of(
                        Letters.of(column),
                        Names.shorten(outline.titles().get(column), CELL_COLUMNS),
                        Names.shorten(outline.rows().get(0).get(column), CELL_COLUMNS))));

        return ask(
                        question,
                        table.build(),
                        IntStream.range(0, shown)
                                .filter(column -> !taken.contains(column))
                                .mapToObj(button),
                        more)
                .with(Block.smallPrint(
                        shown < outline.titles().size() ? call.words().text("import.more-columns") : Text.EMPTY));
    }

    private Reply ask(String question, Block columns, Stream<Button> answers, List<Button> more) {
        return Reply.of(
                        Reply.Simply.PUBLIC,
                        List.of(Block.paragraph(reason, call.words().text(question)), columns))
                .withRows(answers.toList(), columns.empty() ? 2 : 5)
                .withRow(Stream.concat(
                                more.stream(),
                                Stream.of(step.button(call, "button.cancel", ImportCommand.Action.CANCEL)))
                        .toList());
    }

    /** The numbers of the sheets that have anything like a score. */
    private List<Integer> scored() throws BadSheet {
        List<Integer> sheets = new ArrayList<>();
        for (int number = 1; number <= file.tabs().size(); number++) {
            if (Outline.of(file.tabs().get(number - 1)).isPresent()) {
                sheets.add(number);
            }
        }
        return sheets;
    }

    /** A name comes before a number, since a sheet may be called "2026". */
    private static int sheet(SheetFile file, String typed) {
        List<String> names = file.tabs().stream().map(SheetFile.Tab::name).toList();
        return Stream.<IntFunction<String>>of(number -> Names.key(names.get(number - 1)), Integer::toString)
                .flatMap(label -> IntStream.rangeClosed(1, names.size())
                        .filter(number -> label.apply(number).equals(Names.key(typed)))
                        .boxed())
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "import.no-sheet",
                        Names.quote(typed),
                        names.size(),
                        Names.shorten(String.join(", ", names), 200)));
    }

    private static Optional<List<Integer>> columns(Call call, String option, int most) {
        return call.arguments()
                .text(option)
                .map(text -> Letters.read(text)
                        .filter(columns -> columns.size() <= most)
                        .orElseThrow(() -> new Refusal("import.no-letters", Names.quote(text), most)));
    }
}
