/** Released names, which pass every call on to {@code pipsandpins.table.bot}. */
@NullMarked
package pipsandpins.commands.table;

import org.jspecify.annotations.NullMarked;
