package pipsandpins.sheet;

import java.util.Optional;
import java.util.Set;
import pipsandpins.text.DateOrder;
import pipsandpins.text.Dates;

/**
 * What is known beside a file: the admin's answers so far, and the server's date.
 *
 * @param denied the doubts that the admin has answered against the likelier reading
 */
public record Hints(ChosenColumns columns, Optional<DateOrder> order, Set<Doubt> denied, Dates.Today today) {}
