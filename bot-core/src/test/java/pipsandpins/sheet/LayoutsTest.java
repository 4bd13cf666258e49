package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutsTest {
    /** Each game as "name pins when", and then each skip as "line reason". */
    private static String read(SheetFile file) throws BadSheet {
        List<String> games = new ArrayList<>();
        List<String> skips = new ArrayList<>();
        OpenSheet.of(SheetFile.restored(file.stored()), Sheet.NO_HINTS)
                .read(
                        entry -> games.add(
                                (entry.bowled().player() + " " + entry.bowled().pins() + " "
                                                + Objects.toString(
                                                        entry.bowled().day(),
                                                        entry.bowled().night()))
                                        .strip()),
                        skip -> skips.add(skip.line() + " " + skip.reason()));
        return String.join(", ", games) + (skips.isEmpty() ? "" : " but " + String.join(", ", skips));
    }

    private static SheetFile csv(String text) {
        return Sheet.file(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '"',
            value = {
                "Förnamn;Efternamn;Lag;Resultat~Ann;Berg;A;150~;Lund (Sub);A;160 > Ann Berg 150, Lund 160",
                "Bowler name,Scratch,Hcp,Total score~Ann,150,45,195 > Ann 150",
                "JUGADOR,PUNTOS~Ann,150 > Ann 150",
                "name,score~A,1.16E+02~B,１５０ > A 116, B 150",
                "Name,Games,Scratch~Ann,3,450 > Ann 450",
                "Bowler,1st,2nd,Scratch~Ann,150,160,310 > Ann 150 row 1, Ann 160 row 1",
                "Spelare;1;2;3~Ann;150;;160 > Ann 150 row 1, Ann 160 row 1",
                "Player,Week 1,Week 3,Week 4~Ann,150,160,480 > Ann 150 week 1, Ann 160 week 3 but 2 BAD_SCORE",
                "Week,Lane,Ann,Hall,Bo (sub),Vacant 2~1,7,150,Bowlarama,160,120~,7,151,,,~Average,,150,,160, > Ann 150 week 1, Bo 160 week 1, Ann 151 week 1 but 4 SUM_ROW",
                "name,date,score~A,,1~A,2026-01-02,2~~Total,,2~A,,3 > A 1, A 2 2026-01-02, A 3 2026-01-02 but 5 SUM_ROW",
                "name,date,score~A,2026-01-02,1~A,2026-31-31,2~A,,3 > A 1 2026-01-02 but 3 BAD_DATE, 4 BAD_DATE",
                "name,score~Vacant 2,120~BLIND,140~Blinda Totale,150 > Blinda Totale 150 but 2 SUM_ROW, 3 SUM_ROW",
                "name,score,blind~A,1,Y~B,2,no~C,3,140~D,4,1 > B 2, C 3 but 2 ABSENT, 5 ABSENT"
            })
    void readsEachLayout(String text, String wanted) throws BadSheet {
        assertThat(read(csv(text))).isEqualTo(wanted);
    }

    @Test
    void anAppsExportHasFramesAndNoName() throws BadSheet {
        SheetFile file = csv("Game,Date,"
                + IntStream.rangeClosed(1, 10)
                        .mapToObj(frame -> "Frame " + frame + ",")
                        .collect(joining()) + "Total Score"
                + "~1,2026-01-02,10,7 / 3,9 / 0,10,0 / 8,8 / 2,0 / 6,10,10,10 / 8 / 1,167"
                + "~2,2026-01-02,X,7/,9-,X,-8,8/,-6,X,X,X81,168"
                + "~3,2026-01-02,20,39,48,66,74,84,90,120,148,167,167");
        assertThat(read(file.by("Ann", ""))).isEqualTo("Ann 167 2026-01-02, Ann 167 2026-01-02 but 3 BALLS_DISAGREE");
        assertThatThrownBy(() -> read(file))
                .isInstanceOfSatisfying(
                        BadSheet.class, e -> assertThat(e.details()).contains(BadSheet.Missing.NAMES));
    }

    @Test
    void aWorkbooksCellsAreWhatTheyShow() throws Exception {
        String scores = Workbooks.rows(
                        "|Date|Player|Game 1|Game 2",
                        "|44562.8|<c t=\"inlineStr\"><is><r><t>An</t></r><r><rPr><b/></rPr><t>n</t></r></is></c>|<c><f t=\"shared\" si=\"9\"/><v>150</v></c>|<c t=\"str\"><f>A1</f><v></v></c>|a note",
                        "|||<c><f>1+1</f></c>|<c t=\"e\"><f>NA()</f><v>#N/A</v></c>",
                        "|<c t=\"d\"><v>2026-01-09T00:00:00</v></c>||159.99999999999997")
                + "<mergeCells><mergeCell ref=\"C2:C4\"/></mergeCells>";
        SheetFile file = SheetFile.of(
                Workbooks.of(true, Workbooks.rows("Fees|200"), scores, Workbooks.rows("name|score", "secret|300")));

        assertThat(read(file)).isEqualTo("Ann 150 2026-01-02, Ann 160 2026-01-09 but 3 BAD_SCORE, 3 BAD_SCORE");
        assertThat(OpenSheet.of(file, Sheet.NO_HINTS).unread()).containsExactly("S1");
    }

    static Stream<Object[]> refused() throws IOException {
        byte[] sound = Workbooks.of(false, Workbooks.rows("name|score", "Ann|150"));
        return Stream.of(
                new Object[] {
                    Workbooks.zip(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet")),
                    BadSheet.Cause.WORKBOOK
                },
                new Object[] {HexFormat.of().parseHex("d0cf11e0a1b11ae1"), BadSheet.Cause.DAMAGED},
                new Object[] {Arrays.copyOf(sound, sound.length / 2), BadSheet.Cause.DAMAGED},
                new Object[] {
                    Workbooks.of(false, Workbooks.rows("<c r=\"ZZZZZZ1\"><v>1</v></c>")), BadSheet.Cause.DAMAGED
                },
                new Object[] {Workbooks.of(false, " ".repeat(SheetFile.LARGEST)), BadSheet.Cause.TOO_LARGE_UNZIPPED},
                new Object[] {
                    Workbooks.of(false, "<sheetData><row r=\"2000000000\"><c><v>1</v></c></row></sheetData>"),
                    BadSheet.Cause.TOO_LARGE_UNZIPPED
                });
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refused")
    void refusesOtherAndOversizedWorkbooks(byte[] file, BadSheet.Cause cause) {
        assertThatThrownBy(() -> SheetFile.of(file)).hasMessage(cause.name());
    }

    @Test
    void totalsOfTheGamesOnAnotherSheetAreLeftOut() throws Exception {
        assertThat(read(SheetFile.of(Workbooks.of(
                        false,
                        Workbooks.rows("name|games|pins", "Ann|2|310", "Bo|3|400", "Team average|2|300"),
                        Workbooks.rows("name|score", "Ann|150", "Ann|160", "Bo|100")))))
                .isEqualTo("Ann 150, Ann 160, Bo 100, Bo 400 but 4 SUM_ROW, 2 GAMES_ON_ANOTHER_SHEET");
    }

    @ParameterizedTest
    @CsvSource({"2025, false", "2024/25, false", "Autumn, false", "2019, true"})
    void totalsOfAnotherSeasonStay(String season, boolean stay) throws Exception {
        assertThat(read(SheetFile.of(Workbooks.of(
                                false,
                                Workbooks.rows("name|season|games|pins", "Ann|" + season + "|2|310"),
                                Workbooks.rows("name|date|score", "Ann|2025-01-20|150", "Ann|2025-01-20|160"))))
                        .contains("Ann 310"))
                .isEqualTo(stay);
    }
}
