/** The ladder: one ranking across all dice games, with a point for each person beaten. */
@NullMarked
package pipsandpins.ladder;

import org.jspecify.annotations.NullMarked;
