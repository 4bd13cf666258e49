package pipsandpins.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Optional;

/** A player's {@link RunningTotals} as they are stored: their record as JSON. */
final class TotalsForm {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private TotalsForm() {}

    static String write(Object totals) {
        return JSON.valueToTree(totals).toString();
    }

    /** Empty if they are marked as outdated, or another release wrote them with other fields. */
    static <T> Optional<T> read(String stored, Class<T> type) {
        try {
            return stored.startsWith("{") ? Optional.of(JSON.readValue(stored, type)) : Optional.empty();
        } catch (JsonProcessingException fromAnotherRelease) {
            return Optional.empty();
        }
    }
}
