/** Puts right who the guests are: links them to members, renames, merges and erases them. */
@NullMarked
package pipsandpins.commands.guests;

import org.jspecify.annotations.NullMarked;
