package pipsandpins.discord;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.chat.Text;

class MarkdownTest {
    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            value = {
                "'# big' -> \\# big",
                "-# small -> \\-# small",
                "> quote -> \\> quote",
                "1. list -> 1\\. list",
                "a_b*c\\ -> a\\_b\\*c\\\\",
                "||x|| -> \\|\\|x\\|\\|",
                "<#1> @here -> \\<#1> \\@here",
                "2 - 1. ok -> 2 - 1. ok"
            })
    void plainTextStaysPlain(String text, String escaped) {
        assertThat(Markdown.of(Text.plain(text))).isEqualTo(escaped);
    }

    @Test
    void tooMuchIsCutWithItsMarkupClosed() {
        assertThat(Markdown.of(Text.lines(Text.plain("*".repeat(400)), Text.of(Text.Style.BLOCK, "😀".repeat(1000)))))
                .hasSizeBetween(1800, 2000)
                .endsWith("😀\n```…");
    }
}
