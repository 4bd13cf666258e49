/** What the league shows: its terms, schedule, standings and printed sheet. */
@NullMarked
package pipsandpins.league.bot.views;

import org.jspecify.annotations.NullMarked;
