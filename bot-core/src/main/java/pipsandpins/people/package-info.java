/** The members and guests whom a server knows by name. */
@NullMarked
package pipsandpins.people;

import org.jspecify.annotations.NullMarked;
