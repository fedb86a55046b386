/**
 * The rgame script runs this once after each build, to show the JVM what to keep ready: the compiler, by being a source
 * file, and the engine, by playing an example.
 */
void main(String[] args) throws ReflectiveOperationException {
    Class.forName("rgame.examples.splitscreen.SplitScreen")
            .getMethod("main", String[].class)
            .invoke(null, (Object) args);
}
