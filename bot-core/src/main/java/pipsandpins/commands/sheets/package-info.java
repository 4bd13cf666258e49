/** Released names, which pass every call on to {@code pipsandpins.sheet.bot}. */
@NullMarked
package pipsandpins.commands.sheets;

import org.jspecify.annotations.NullMarked;
