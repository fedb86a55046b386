package rgame.examples.contacts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class ContactsTest {
    @Test
    void hitsLessSeparationsEqualThePresentContacts() {
        try (GameDriver game = Examples.play(Contacts.class)) {

            int pairs = game.find(Contacts.class).collisions.contactCount();
            assertTrue(pairs > 0);
            assertEquals(
                    2 * pairs,
                    game.findAll(Contacts.Drifter.class).stream()
                            .mapToInt(each -> each.touching)
                            .sum());
        }
    }
}
