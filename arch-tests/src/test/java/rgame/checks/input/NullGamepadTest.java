package rgame.checks.input;

class NullGamepadTest extends GamepadContract {
    @Override
    String name() {
        return "null";
    }
}
