package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import rgame.api.asset.Compression;

/** Damages a file as a disk, a download or a slip of the hand would. */
final class Mutator {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\\n]*\"|[\\w.-]+|\\S");
    private static final List<String> TOKENS = List.of(
            ("0 1 -1 0.5 -0.0 255 65536 2147483647 2147483648 -2147483648 9223372036854775807 99999999999999999999 1e308"
                            + " 1e999 1e-320 NaN .inf null true ~ [] {} [[]] \"\" \"\\u0000\" \"\\ud800\" \".\" \"..\" \"/\""
                            + " \"\\U99999999\" \" ' [ ] { } : , # /* */ // \\ %{ %{} %{count} [b] [/b] [/] [color=]"
                            + " [color=#12] [/color] &a *a !!binary !x --- ? | > \n \r \t \0 \303\251 \360\237\230\200")
                    .split(" ", -1));
    private static final Pattern CELLS = Pattern.compile("compression='(\\w+)'>([^<]*)");
    private static final int OGG_HEADER_PAGES = 2;
    private static final int OGG_CHECKSUM_AT = 22;
    private static final int[] BYTES = {0, 1, 2, 8, 16, 32, 64, 0x7F, 0x80, 0xFE, 0xFF};

    private final Random random;

    Mutator(long seed) {
        // Seeds that are close give close first numbers.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Replaces, drops, repeats or adds a few words. */
    byte[] text(byte[] file) {
        var text = new StringBuilder(new String(file, ISO_8859_1));
        do {
            List<MatchResult> tokens = TOKEN.matcher(text.toString()).results().toList();
            if (tokens.isEmpty()) {
                break;
            }
            MatchResult at = pick(tokens);
            for (int tries = 0; tries < 2 && !Character.isDigit(at.group().charAt(0)); tries++) {
                at = pick(tokens);
            }
            switch (random.nextInt(16)) {
                case 0 -> text.setLength(at.start());
                case 1, 2 -> text.delete(at.start(), at.end() + random.nextInt(20));
                case 3 -> text.insert(at.start(), pick(tokens).group().repeat(5000));
                case 4 -> text.insert(at.start(), pick(TOKENS).repeat(5000));
                case 5, 6 -> text.insert(random.nextInt(text.length()), pick(TOKENS));
                case 7, 8, 9 -> text.replace(at.start(), at.end(), pick(tokens).group());
                default -> text.replace(at.start(), at.end(), pick(TOKENS));
            }
        } while (random.nextInt(3) == 0);
        return text.toString().getBytes(ISO_8859_1);
    }

    /** Changes a few bytes, most often near the start, where the headers are. */
    byte[] binary(byte[] file) {
        byte[] bytes = file.clone();
        do {
            int at = random.nextInt(Math.min(bytes.length, 32 << random.nextInt(16)));
            switch (random.nextInt(12)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at + 1);
                case 1 ->
                    Arrays.fill(bytes, at, Math.min(bytes.length, at + 4), (byte) BYTES[random.nextInt(BYTES.length)]);
                case 2, 3, 4 -> bytes[at] = (byte) BYTES[random.nextInt(BYTES.length)];
                case 5, 6, 7 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                default -> bytes[at] = (byte) random.nextInt();
            }
        } while (random.nextInt(3) > 0);
        return bytes;
    }

    /** Damages the headers of an Ogg Vorbis file, which fill its first two pages, behind a mended checksum. */
    byte[] vorbisHeaders(byte[] file) {
        return oggPage(file, pageStarts(file), random.nextInt(8) == 0 ? 0 : 1);
    }

    /** Damages one page of sound behind a mended checksum. */
    byte[] vorbisSound(byte[] file) {
        List<Integer> starts = pageStarts(file);
        return oggPage(file, starts, random.nextInt(OGG_HEADER_PAGES, starts.size()));
    }

    /** Damages what a PNG holds before it is compressed: its header's fields, or its filters and palette indices. */
    byte[] pngRows(byte[] file) {
        var header = Arrays.copyOfRange(file, PngFile.HEADER_AT, PngFile.HEADER_AT + PngFile.HEADER_BYTES);
        byte[] rows = binary(PngFile.rowsOf(file));
        return PngFile.withRows(
                file, random.nextInt(4) == 0 ? Arrays.copyOf(binary(header), header.length) : header, rows);
    }

    /** Damages the compressed cells of a map, or the cells themselves under a sound checksum. */
    byte[] cells(byte[] map) {
        String text = new String(map, ISO_8859_1);
        MatchResult data = pick(CELLS.matcher(text).results().toList());
        var compression = Compression.valueOf(data.group(1).toUpperCase(Locale.ROOT));
        byte[] packed = random.nextBoolean()
                ? Packing.pack(compression, binary(Format.cells()))
                : binary(Base64.getDecoder().decode(data.group(2)));
        return (text.substring(0, data.start(2))
                        + Base64.getEncoder().encodeToString(packed)
                        + text.substring(data.end(2)))
                .getBytes(ISO_8859_1);
    }

    private static List<Integer> pageStarts(byte[] ogg) {
        return Pattern.compile("OggS")
                .matcher(new String(ogg, ISO_8859_1))
                .results()
                .map(MatchResult::start)
                .toList();
    }

    private byte[] oggPage(byte[] file, List<Integer> starts, int index) {
        int end = index + 1 < starts.size() ? starts.get(index + 1) : file.length;
        byte[] page = binary(Arrays.copyOfRange(file, starts.get(index), end));
        var fields =
                ByteBuffer.wrap(Arrays.copyOf(page, end - starts.get(index))).order(ByteOrder.LITTLE_ENDIAN);
        int sum = 0;
        for (byte next : fields.putInt(OGG_CHECKSUM_AT, 0).array()) {
            sum ^= next << 24;
            for (int bit = 0; bit < 8; bit++) {
                sum = (sum << 1) ^ (sum < 0 ? 0x04C11DB7 : 0);
            }
        }
        return ByteBuffer.wrap(file.clone())
                .put(starts.get(index), fields.putInt(OGG_CHECKSUM_AT, sum).array())
                .array();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
