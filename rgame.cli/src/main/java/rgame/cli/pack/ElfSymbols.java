package rgame.cli.pack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Drops the symbol table that only debuggers read from a Linux library: 5 MB of the JVM's. The {@code strip} program
 * does the same, but is not on every machine, nor for every target.
 */
final class ElfSymbols {
    private static final int SECTIONS_OFFSET = 0x28;
    private static final int SECTION_SIZE = 0x3A;
    private static final int SECTION_COUNT = 0x3C;
    private static final int NAMES_SECTION = 0x3E;
    private static final int TYPE = 4;
    private static final int OFFSET = 24;
    private static final int SIZE = 32;
    private static final int SYMBOL_TABLE = 2;

    private ElfSymbols() {}

    /** Takes a 64-bit, little-endian library. One that does not end in symbols, their names and the sections' is left. */
    static void strip(Path library) throws IOException {
        byte[] file = Files.readAllBytes(library);
        ByteBuffer elf = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int sections = Math.toIntExact(elf.getLong(SECTIONS_OFFSET));
        int size = elf.getShort(SECTION_SIZE);
        int kept = elf.getShort(SECTION_COUNT) - 3;
        int symbols = sections + kept * size;
        int names = symbols + 2 * size;
        if (kept < 1 || elf.getInt(symbols + TYPE) != SYMBOL_TABLE || elf.getShort(NAMES_SECTION) != kept + 2) {
            return;
        }
        int cut = Math.toIntExact(elf.getLong(symbols + OFFSET));
        int namesLength = Math.toIntExact(elf.getLong(names + SIZE));
        int newSections = Math.ceilDiv(cut + namesLength, Long.BYTES) * Long.BYTES;
        ByteBuffer stripped = ByteBuffer.wrap(Arrays.copyOf(file, newSections + (kept + 1) * size))
                .order(ByteOrder.LITTLE_ENDIAN);
        stripped.put(cut, file, Math.toIntExact(elf.getLong(names + OFFSET)), namesLength)
                .put(newSections, file, sections, kept * size)
                .put(newSections + kept * size, file, names, size)
                .putLong(newSections + kept * size + OFFSET, cut)
                .putLong(SECTIONS_OFFSET, newSections)
                .putShort(SECTION_COUNT, (short) (kept + 1))
                .putShort(NAMES_SECTION, (short) kept);
        Files.write(library, stripped.array());
    }
}
