package pipsandpins.ladder.bot;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Contest;

/** One server's stored results, as the ladder sees them. */
public interface Contests {
    List<Contest> on(Days days);

    /** The first day after this one that has a result. */
    Optional<LocalDate> firstAfter(LocalDate day);

    static Contests together(List<Contests> parts) {
        return new Contests() {
            @Override
            public List<Contest> on(Days days) {
                return parts.stream().flatMap(part -> part.on(days).stream()).toList();
            }

            @Override
            public Optional<LocalDate> firstAfter(LocalDate day) {
                return parts.stream()
                        .flatMap(part -> part.firstAfter(day).stream())
                        .min(Comparator.naturalOrder());
            }
        };
    }
}
