/** Grades and practice puzzles. */
@NullMarked
package pipsandpins.coach.bot;

import org.jspecify.annotations.NullMarked;
