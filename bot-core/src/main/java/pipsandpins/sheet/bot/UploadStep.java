package pipsandpins.sheet.bot;

import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.sheet.ChosenColumns;
import pipsandpins.text.DateOrder;

/** A waiting file and what the admin has said of it so far, as each of its buttons carries them. */
record UploadStep(String id, Optional<DateOrder> order, ChosenColumns chosen, boolean totalsApart) {
    /** The longest {@link ChosenColumns} text that fits in a button's data. */
    static final int LONGEST_CHOICE = 28;

    private static final String ANY_ORDER = "-";
    private static final String APART = "a";

    UploadStep(String id, ChosenColumns chosen) {
        this(id, Optional.empty(), chosen, false);
    }

    static UploadStep of(ButtonData data) {
        return new UploadStep(
                data.text(0),
                data.text(2).equals(ANY_ORDER) ? Optional.empty() : Optional.of(data.choice(2, DateOrder.class)),
                ChosenColumns.read(data.text(3)).orElseThrow(ButtonData::unknown),
                data.values().size() > 4);
    }

    UploadStep with(ChosenColumns other) {
        return new UploadStep(id, order, other, totalsApart);
    }

    UploadStep with(DateOrder other) {
        return new UploadStep(id, Optional.of(other), chosen, totalsApart);
    }

    UploadStep withTotalsApart() {
        return new UploadStep(id, order, chosen, true);
    }

    Button button(String label, ImportCommand.Action action) {
        return ButtonData.button(
                label,
                "import",
                id,
                action,
                order.map(DateOrder::name).orElse(ANY_ORDER),
                chosen + (totalsApart ? ":" + APART : ""));
    }

    Button button(Call call, String labelKey, ImportCommand.Action action) {
        return button(call.words().plain(labelKey), action);
    }
}
