package rgame.scene.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.ibm.icu.text.BreakIterator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphemesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain\r\ntext\n\u0301",
                "e\u0301e\u0323\u0302 Việt",
                "😀👍🏽👨\u200D👩\u200D👧❤\uFE0F1\uFE0F\u20E3a\u200D😀",
                "🇩🇪🇫🇷🇵",
                "नमस्ते क्षत्रिय हिन्दी क्\u200Cष",
                "বাংলা স্বাগতম தமிழ் తెలుగు ক্ষ",
                "مَرْحَبًا שָׁלוֹם",
                "น้ำสวัสดี",
                "한국어\u1112\u1161\u11AB\u1100\u1173\u11AF",
                "日本語ｶﾞか\u3099𠮷",
                "a\uD83Db\uDE00"
            })
    void boundariesAgreeWithIcu(String text) {
        BreakIterator icu = BreakIterator.getCharacterInstance();
        icu.setText(text);
        int count = 0;
        for (int start = 0, end = icu.next(); end != BreakIterator.DONE; start = end, end = icu.next(), count++) {
            assertEquals(end, Graphemes.next(text, start));
            assertEquals(start, Graphemes.previous(text, end));
        }
        assertEquals(count, Graphemes.count(text));
    }
}
