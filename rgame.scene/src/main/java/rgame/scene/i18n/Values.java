package rgame.scene.i18n;

import java.util.List;

/** A text's variables. There are only a few, so they are found by looking at each. */
final class Values implements TextValues {
    final Value[] all;
    char decimalSeparator = '.';
    private final String owner;

    Values(String owner, List<String> names) {
        this.owner = owner;
        all = names.stream().map(name -> new Value(owner, name)).toArray(Value[]::new);
    }

    Value require(String name) {
        for (Value value : all) {
            if (value.name.equals(name)) return value;
        }
        throw new IllegalArgumentException(owner + " was given no variable \"" + name + "\". It has " + names() + ".");
    }

    List<String> names() {
        return List.of(all).stream().map(value -> value.name).sorted().toList();
    }

    @Override
    public double number(String name) {
        return require(name).number();
    }

    @Override
    public void appendTo(StringBuilder out, String name) {
        require(name).appendTo(out, decimalSeparator);
    }
}
