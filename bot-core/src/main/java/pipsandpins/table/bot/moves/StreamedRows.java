package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;
import java.util.List;

/** A JSON array of arrays that goes straight to the text, with no node for each value. */
final class StreamedRows<T> extends JsonSerializable.Base {
    interface Cells<T> {
        void write(T row, JsonGenerator out) throws IOException;
    }

    private final List<T> rows;
    private final Cells<T> cells;

    StreamedRows(List<T> rows, Cells<T> cells) {
        this.rows = rows;
        this.cells = cells;
    }

    @Override
    public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
        out.writeStartArray();
        for (T row : rows) {
            out.writeStartArray();
            cells.write(row, out);
            out.writeEndArray();
        }
        out.writeEndArray();
    }

    @Override
    public void serializeWithType(JsonGenerator out, SerializerProvider provider, TypeSerializer types)
            throws IOException {
        serialize(out, provider);
    }
}
