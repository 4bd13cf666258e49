/** The ladder on boards and in statistics. */
@NullMarked
package pipsandpins.ladder.bot;

import org.jspecify.annotations.NullMarked;
