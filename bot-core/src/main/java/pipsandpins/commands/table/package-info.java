/** The dice table's commands and its board. */
@NullMarked
package pipsandpins.commands.table;

import org.jspecify.annotations.NullMarked;
