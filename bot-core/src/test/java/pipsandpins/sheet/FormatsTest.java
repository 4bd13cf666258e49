package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormatsTest {
    private static String text(byte[] file) throws BadSheet {
        return SheetFile.of(file).tabs().stream()
                .map(tab -> tab.name() + ": " + tab.text().replace('\n', '|').replace("\"", ""))
                .collect(joining(" / "));
    }

    @Test
    void openDocumentRepeatsMergesAndHides() throws Exception {
        assertThat(text(Formats.ods("""
                <style:style style:name="h"><style:table-properties table:display="false"/></style:style>
                <table:table table:name="Old" table:style-name="h"><table:table-row><table:table-cell><text:p>secret</text:p></table:table-cell></table:table-row></table:table>
                <table:table table:name="New"><table:table-row-group><table:table-row>
                  <table:table-cell table:number-rows-spanned="2"><office:annotation><text:p>left-handed</text:p></office:annotation><text:p>Ann<text:s/><text:span>Berg</text:span></text:p></table:table-cell>
                  <table:table-cell table:number-columns-repeated="2" table:formula="of:=1+1" office:value-type="float" office:value="150"><text:p>150,0</text:p></table:table-cell>
                  <table:table-cell table:number-columns-repeated="16000"/>
                </table:table-row></table:table-row-group><table:table-row><table:covered-table-cell/><table:table-cell table:formula="of:=1+1"/>
                  <table:table-cell office:value-type="float" office:value="0"><text:p>#DIV/0!</text:p></table:table-cell></table:table-row>
                <table:table-row table:number-rows-repeated="2"><table:table-cell><text:p>Bo</text:p></table:table-cell></table:table-row>
                <table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row></table:table>
                """))).isEqualTo("New: Ann Berg,150,150|Ann Berg,=?,#DIV/0!|Bo|Bo");
    }

    @Test
    void excel2003SkipsMergesAndHides() throws Exception {
        assertThat(text(Formats.excel2003("""
                <Worksheet ss:Name="Old"><Table><Row><Cell><Data>secret</Data></Cell></Row></Table><WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>
                <Worksheet ss:Name="New"><Table><Row ss:Index="2"><Cell ss:MergeDown="1"><Data>Ann</Data><Comment><Data>left-handed</Data></Comment></Cell>
                  <Cell ss:Index="3" ss:MergeAcross="1"><Data>Week 1</Data></Cell><Cell ss:Formula="=1+1"><Data>7</Data></Cell></Row>
                <Row><Cell><Data>150</Data></Cell></Row></Table></Worksheet>
                """))).isEqualTo("New: |Ann,,Week 1,Week 1,7|Ann,150");
    }

    @Test
    void aWebPagesCellsSpanAndItsLayoutTablesDoNotMatter() throws Exception {
        assertThat(text(
                        "<table><tr><td><table><tr><th rowspan=2>Name<th colspan=2>Week 1<tr><td>1<td>2<tr><td><a href=x>Ann</a><br>Berg<td>150<td>&nbsp;</table></table>"
                                .getBytes(UTF_8)))
                .startsWith("1: Name,Week 1,Week 1|Name,1,2|Ann Berg,150");
    }

    @Test
    void nothingOutsideTheFileIsRead(@TempDir Path folder) throws Exception {
        String declared = "<!DOCTYPE x [<!ENTITY outside SYSTEM \"%s\">]>"
                .formatted(
                        Files.writeString(folder.resolve("other.txt"), "secret").toUri());
        assertThat(text((declared
                                + "<Workbook><Worksheet><Row><Cell><Data>&outside;</Data></Cell></Row></Worksheet></Workbook>")
                        .getBytes(UTF_8)))
                .isEqualTo("1: &outside;");
    }

    static Stream<Object[]> oversized() throws IOException {
        String row =
                "<table:table><table:table-row table:number-rows-repeated=\"%d\"><table:table-cell table:number-columns-repeated=\"%d\"><text:p>1</text:p></table:table-cell></table:table-row></table:table>";
        return Stream.of(
                new Object[] {Formats.ods(" ".repeat(SheetFile.LARGEST)), BadSheet.Cause.TOO_LARGE_UNZIPPED},
                new Object[] {Formats.ods(row.formatted(999_999_999, 9)), BadSheet.Cause.TOO_LARGE_UNZIPPED},
                new Object[] {Formats.ods(row.formatted(1, 999_999_999)), BadSheet.Cause.STRAY_CELL},
                new Object[] {
                    Formats.excel2003(
                            "<Worksheet><Row ss:Index=\"999999999\"><Cell><Data>1</Data></Cell></Row></Worksheet>"),
                    BadSheet.Cause.TOO_LARGE_UNZIPPED
                },
                new Object[] {
                    ("<table><tr>" + "<td>".repeat(1_000_000)).getBytes(UTF_8), BadSheet.Cause.TOO_LARGE_UNZIPPED
                },
                new Object[] {"<table><tr><td>1</table>".repeat(201).getBytes(UTF_8), BadSheet.Cause.TOO_MANY_SHEETS},
                new Object[] {("Name" + ",Week 1".repeat(20_000)).getBytes(UTF_8), BadSheet.Cause.STRAY_CELL});
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("oversized")
    void theLimitsHoldForEveryFormat(byte[] file, BadSheet.Cause cause) {
        assertThatThrownBy(() -> OpenSheet.of(SheetFile.of(file), Sheet.NO_HINTS))
                .hasMessage(cause.name());
    }
}
