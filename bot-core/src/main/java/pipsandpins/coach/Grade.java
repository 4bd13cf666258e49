package pipsandpins.coach;

import java.util.List;

/** How well someone chose, the worst first. These names are stored. */
public enum Grade {
    /** Well below the easy computer. */
    WILD,
    /** Nearest to the easy computer. */
    CASUAL,
    /** Nearest to the normal computer. */
    SOLID,
    /** Nearest to the perfect computer. */
    EXPERT,
    /** Every choice was the best. */
    FLAWLESS;

    /** The median grade; of an even number, the better of the middle two. */
    public static Grade typical(List<Grade> grades) {
        return grades.stream().sorted().toList().get(grades.size() / 2);
    }
}
