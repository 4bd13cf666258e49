package pipsandpins.sheet.bot;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.sheet.ChosenColumns;
import pipsandpins.sheet.Doubt;
import pipsandpins.sheet.Hints;
import pipsandpins.sheet.merge.Merge;
import pipsandpins.text.DateOrder;
import pipsandpins.text.Dates;

/** A waiting file and what the admin has said of it so far, as each of its buttons carries them. */
record UploadStep(String id, Optional<DateOrder> order, ChosenColumns chosen, Set<Doubt> denied) {
    /** The longest {@link ChosenColumns} text that fits in a button's data. */
    static final int LONGEST_CHOICE = 25;

    private static final String ANY_ORDER = "-";

    UploadStep(String id, ChosenColumns chosen) {
        this(id, Optional.empty(), chosen, Set.of());
    }

    static UploadStep of(ButtonData data) {
        return new UploadStep(
                data.text(0),
                data.text(2).equals(ANY_ORDER) ? Optional.empty() : Optional.of(data.choice(2, DateOrder.class)),
                ChosenColumns.read(data.text(3)).orElseThrow(ButtonData::unknown),
                Stream.of(Doubt.values())
                        .filter(doubt ->
                                data.values().size() > 4 && data.text(4).contains(doubt.digit()))
                        .collect(toSet()));
    }

    UploadStep with(ChosenColumns other) {
        return new UploadStep(id, order, other, denied);
    }

    UploadStep with(DateOrder other) {
        return new UploadStep(id, Optional.of(other), chosen, denied);
    }

    UploadStep denying(Doubt doubt) {
        return new UploadStep(
                id,
                order,
                chosen,
                Stream.concat(denied.stream(), Stream.of(doubt)).collect(toSet()));
    }

    Hints hints(Call call) {
        return new Hints(
                chosen,
                order,
                denied,
                new Dates.Today(call.today(), call.settings().zone()));
    }

    Merge.Answers answers(boolean correcting) {
        return new Merge.Answers(correcting, denied.contains(Doubt.TOTALS_INCLUDE_GAMES));
    }

    Button button(String label, ImportCommand.Action action) {
        return ButtonData.button(
                label,
                "import",
                id,
                action,
                order.map(DateOrder::name).orElse(ANY_ORDER),
                chosen
                        + (denied.isEmpty()
                                ? ""
                                : denied.stream().map(Doubt::digit).sorted().collect(joining("", ":", ""))));
    }

    Button button(Call call, String labelKey, ImportCommand.Action action) {
        return button(call.words().plain(labelKey), action);
    }
}
