/** The rules of a bowling league. Only terms, rosters and scratch scores are facts; all else is worked out from them. */
@NullMarked
package pipsandpins.league;

import org.jspecify.annotations.NullMarked;
