package rgame.scene.i18n;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import rgame.api.asset.AssetException;

class MistypedKeyTest {
    private static String refusal(String yaml) {
        return String.valueOf(assertThrows(AssetException.class, () -> new Translations().load("en.yml", yaml))
                .getMessage());
    }

    @Test
    void aMistypedVersionOrPluralFormNamesTheKeyThatWasMeant() {
        assertEquals("en.yml:1: unknown key \"verison\". Did you mean version?", refusal("verison: 1\nen: {a: b}"));
        assertEquals(
                "en.yml:4: unknown key \"ohter\". Did you mean other?",
                refusal("en:\n  lives:\n    one: a life\n    ohter: lives"));
    }

    @Test
    void aGroupWhoseKeysOnlyResembleFormsIsAGroup() {
        assertDoesNotThrow(() -> new Translations().load("en.yml", "en: {menu: {new: New, other: Other}}"));
    }
}
