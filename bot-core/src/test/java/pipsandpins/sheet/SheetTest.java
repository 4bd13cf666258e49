package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;

class SheetTest {
    private static Sheet read(String text) throws BadSheet {
        return Sheet.read(text);
    }

    private static List<Bowled> games(Sheet sheet) {
        return sheet.entries().stream().map(SheetEntry::bowled).toList();
    }

    static Stream<Object[]> resaved() {
        return Stream.of("row-per-game.csv", "row-per-night.csv", "season-totals.csv")
                .flatMap(name -> Stream.of(',', ';', '\t')
                        .flatMap(separator -> Stream.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252")
                                .map(charset -> new Object[] {name, separator, charset})));
    }

    @ParameterizedTest
    @MethodSource("resaved")
    void readsTheReferenceSheetsHoweverTheyAreSaved(String name, char separator, String charset) throws Exception {
        String original = text(Cases.bytes("import/" + name));
        StringBuilder saved = new StringBuilder("Torsdagsligan, höst; 2025\r\n\r\n");
        CSVFormat out = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
        for (CSVRecord row : CSVParser.parse(
                original,
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(name.startsWith("season") ? ';' : ',')
                        .get())) {
            out.printRecord(
                    saved,
                    row.stream()
                            .map(cell -> row.getRecordNumber() == 1
                                    ? " " + cell.toLowerCase(Locale.ROOT)
                                    : cell.replaceFirst("^\\d+$", "$0.0"))
                            .toArray());
            out.printRecord(saved, "", "");
        }
        assertThat(games(read(text(saved.toString().getBytes(Charset.forName(charset))))))
                .isNotEmpty()
                .isEqualTo(games(read(original)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2025-09-13",
                "2025/9/13",
                "13/9/2025",
                "9/13/25",
                "9-13-2025",
                "13.09.2025",
                "13 Sep 2025",
                "13-Sep-25",
                "September 13th, 2025",
                "13 september 2025",
                "20250913",
                "45913",
                "2025-09-13T19:30:00",
                "2025-09-13 00:00:00",
                "9/13/2025 7:30 PM",
                "Sat 13 Sept 2025"
            })
    void readsCommonDates(String date) throws BadSheet {
        assertThat(games(read("Spelare;Datum;Serie 1\nAnn;" + date + ";150")))
                .extracting(Bowled::day)
                .containsExactly(LocalDate.of(2025, 9, 13));
    }

    @Test
    void oneClearDateSettlesTheWholeFile() throws BadSheet {
        assertThat(games(read("navn,dato,spil 1\nAnn,2-3-2024,150\nAnn,2-15-2024,160"))
                        .get(0)
                        .day())
                .isEqualTo(LocalDate.of(2024, 2, 3));
        assertThat(games(read("navn,dato,spil 1\nAnn,2.3.2024,150")).get(0).day())
                .isEqualTo(LocalDate.of(2024, 3, 2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "a,b~1,2 > NO_HEADER",
                "name,score,score~Ann,1,2 > DOUBLE_COLUMN",
                "name,score~\"Ann,150~Bo,160 > OPEN_QUOTE",
                "name,date,score~A,13/2/2024,1~A,2/13/2024,1 > MIXED_DATES",
                "name,date,score~A,25-09-03,1 > UNCLEAR_DATES"
            })
    void refusesWhatItWouldHaveToGuess(String text, BadSheet.Cause cause) {
        assertThatThrownBy(() -> read(text.replace('~', '\n'))).hasMessage(cause.name());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "name,score~Ann,187.5 > BAD_SCORE",
                "name,score~Ann,-4 > BAD_SCORE",
                "name,score~Berg, Bo,150 > TOO_WIDE",
                "name,score~,150 > NO_NAME",
                "name,score~Total,290 > SUM_ROW",
                "name,date,score~Ann,31/31/2024,150 > BAD_DATE",
                "name,score,absent~Ann,150,maybe > UNCLEAR_ABSENCE",
                "name,score,absent~Ann,150,TRUE > ABSENT",
                "name,games,pins~Ann,2,700 > BAD_TOTALS",
                "name,games,pins,high~Ann,2,400,150 > BAD_TOTALS",
                "name,score,f1_t1,f1_t2~Ann,9,7,2 > BALLS_DISAGREE"
            })
    void skipsABadRowByItsLine(String text, Skip.Reason reason) throws BadSheet {
        Sheet sheet = read(text.replace('~', '\n'));
        assertThat(sheet.entries()).isEmpty();
        assertThat(sheet.skips()).singleElement().matches(skip -> skip.line() == 2 && skip.reason() == reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"6 000", "6.000", "6,000", "6000,0", "6,000.00"})
    void readsThousands(String pins) throws BadSheet {
        assertThat(games(read("name;games;pins\nAnn;36;" + pins)).get(0).pins()).isEqualTo(6000);
    }

    @Test
    void readsBallsAndRowsWithOnlyATotal() throws BadSheet {
        String balls = IntStream.rangeClosed(1, 10)
                        .mapToObj(frame -> "f" + frame + "_t1,f" + frame + "_t2")
                        .collect(joining(","))
                + ",f10_t3";
        assertThat(games(read(
                        "bowler,score," + balls + "\nAnn,167,10,,7,3,9,0,10,,F,8,8.0,2,0,6,10,,10,,10,8,1\nBo,150")))
                .extracting(Bowled::balls)
                .containsExactly("X 7/ 9- X F8 8/ -6 X X X81", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Namn;Serie 1;Serie 2;Poäng~Ann;140;150;2",
                "Player,Game 1,Game 2,Total Score~Ann,140,150,290",
                "Player,Game 1,Game 2,Score~Ann,140,150,290",
                "Name,Gm1,Game 2 (scratch),Game 2 Hcp~Ann,140,150,170"
            })
    void aSumBesideTheGamesIsNoGame(String text) throws BadSheet {
        assertThat(games(read(text.replace('~', '\n'))))
                .extracting(Bowled::pins)
                .containsExactly(140, 150);
    }

    @Test
    void formatsAreKnownByTheirUsualNames() throws BadSheet {
        assertThat(games(read("name,score,format\nA,1,9-pin no-tap\nA,2,World Bowling\nA,3,Singles")))
                .extracting(Bowled::format)
                .containsExactly(Format.NOTAP, Format.WORLD, Format.TRADITIONAL);
    }

    @Test
    void aFileThatDoesNotComeOutAsTextIsRefused() {
        assertThatThrownBy(() -> SheetFile.of("name,score\nÅsa,150".getBytes(StandardCharsets.UTF_16LE)))
                .isInstanceOfSatisfying(BadSheet.class, e -> assertThat(e.why()).isEqualTo(BadSheet.Cause.NOT_TEXT));
    }

    private static String text(byte[] bytes) throws BadSheet {
        return SheetFile.of(bytes).tabs().get(0).text();
    }
}
