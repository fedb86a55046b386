package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.graphics.Filter;
import rgame.core.shader.Shaders;
import rgame.spi.ProviderException;
import rgame.spi.graphics.ProgramSource;

class VulkanProviderTest {
    private final Backend vulkan = Backend.named("vulkan");

    @Test
    void validationReallyReportsAFault() {
        try (Rig rig = vulkan.openOffscreen()) {
            rig.begin(2, 2, Rig.BLACK);
            rig.fill(Rig.box(0, 0, 2, 2), Rig.RED);
            rig.draw().program = rig.device.createProgram(new ProgramSource(
                    "reads what nothing writes", Shaders.standard().vertex(), """
                    RG_VARYING(9) in vec4 unwritten;
                    layout(location = 0) out vec4 result;
                    void main() { result = unwritten; }
                    """));
            var failure = assertThrows(IllegalStateException.class, rig::finish);
            assertTrue(failure.getMessage().contains("Vulkan validation failed"), failure.getMessage());
        }
    }

    @Test
    void whileValidatingPixelsThatWereNeverUploadedStandOut() {
        try (Rig rig = vulkan.openOffscreen()) {
            rig.begin(2, 2, Rig.BLACK);
            rig.quad(Rig.box(0, 0, 2, 2), 0, 0, 2, 2);
            rig.draw(rig.device.createTexture(2, 2, 1), Filter.NEAREST);
            rig.finishAs(0, (_, _) -> 0xFF00FFFF);
        }
    }

    @Test
    void withNoUsableDeviceItSaysWhyAndWhatToTry() {
        vulkan.openOffscreen().close();
        System.setProperty("rgame.vulkan.device", "no such card");
        try {
            String message = assertThrows(ProviderException.class, vulkan.provider()::openOffscreen)
                    .getMessage();
            assertTrue(message.contains("does not match rgame.vulkan.device=no such card"), message);
            assertTrue(message.contains("--backend gl"), message);
        } finally {
            System.clearProperty("rgame.vulkan.device");
        }
    }
}
