package pipsandpins.yatzy;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;
import pipsandpins.table.Move;

/** The move that ends a turn: the dice showing go into this box. */
@API(status = INTERNAL)
public record Fill(Box box) implements Move.Own {}
