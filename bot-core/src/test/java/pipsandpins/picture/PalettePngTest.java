package pipsandpins.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PalettePngTest {
    private static int[] readBack(List<Integer> exact, int[] pixels, int width) throws IOException {
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(new PalettePng(exact).write(pixels, width, pixels.length / width)));
        return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
                .map(colour -> colour & 0xffffff)
                .toArray();
    }

    @Test
    void theNamedColoursStayExactAndAShadeOfOneBecomesIt() throws IOException {
        assertThat(readBack(
                        List.of(0x0e1a2f, 0xffc93c),
                        new int[] {0xfec83b, 0x0e1a2f, 0x0e1a2f, 0x0e1a2f, 0x0e1a2f, 0xffc93c},
                        3))
                .containsExactly(0xffc93c, 0x0e1a2f, 0x0e1a2f, 0x0e1a2f, 0x0e1a2f, 0xffc93c);
    }

    @Test
    void moreColoursThanAPaletteHoldsGetTheNearest() throws IOException {
        int[] pixels = new Random(1).ints(4000, 0, 1 << 24).toArray();
        int[] read = readBack(List.of(), pixels, 100);
        assertThat(Arrays.stream(read).distinct()).hasSize(256);
        assertThat(IntStream.range(0, pixels.length)
                        .map(i -> Math.abs((read[i] >> 16) - (pixels[i] >> 16)))
                        .average()
                        .orElseThrow())
                .isLessThan(16);
    }
}
