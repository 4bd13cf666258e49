package pipsandpins.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCardTest {
    private static ReportCard after(double... costs) {
        ReportCard card = ReportCard.EMPTY;
        for (double cost : costs) {
            card = card.after(new Judgement("at " + cost, cost));
        }
        return card;
    }

    @Test
    void itKeepsTheThreeCostliestSlips() {
        assertThat(after(1, 0, 5, 2, 0, 4).slips()).extracting(Judgement::cost).containsExactly(5.0, 4.0, 2.0);
    }

    @Test
    void aHintedChoiceAndOneTakenBackDoNotCount() {
        ReportCard hinted = after(1, 2).hintedAt("here").after(new Judgement("here", 0));
        assertThat(List.of(hinted, hinted.withoutLatest(), after(1, 2, 9).withoutLatest()))
                .allMatch(card -> card.choices() == 2 && card.cost() == 3);
    }

    @ParameterizedTest
    @CsvSource({"0, FLAWLESS", "0.4, EXPERT", "0.6, SOLID", "2.9, SOLID", "3.1, CASUAL", "9.9, CASUAL", "10, WILD"})
    void aGradeIsThatOfTheNearestComputer(double cost, Grade grade) {
        assertThat(new Yardstick(1, 5).grade(after(cost, cost, cost))).contains(grade);
    }

    @Test
    void twoChoicesGetNoGrade() {
        assertThat(new Yardstick(1, 5).grade(after(0, 0))).isEmpty();
    }
}
