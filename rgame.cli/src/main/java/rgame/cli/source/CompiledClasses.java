package rgame.cli.source;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.cert.Certificate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps what the compiler writes in memory, and loads it. */
final class CompiledClasses extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes = new LinkedHashMap<>();

    CompiledClasses(JavaFileManager files) {
        super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:///" + classes.size() + kind.extension), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, withSourceName(toByteArray(), ((SourceFile) source).fileName()));
                    }
                };
            }
        };
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return !(file instanceof SourceFile) && super.contains(location, file);
    }

    Map<String, byte[]> files() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        classes.forEach((name, bytes) -> files.put(name.replace('.', '/') + ".class", bytes));
        return files;
    }

    /** Loads every class, in the order of their source, and initialises none. */
    List<Class<?>> load(GameSources sources) {
        Loader loader = new Loader(sources);
        return classes.keySet().stream().<Class<?>>map(loader::compiled).toList();
    }

    /** Puts the file's real name back, for stack traces. */
    private static byte[] withSourceName(byte[] bytes, String fileName) {
        ClassTransform rename = (builder, element) ->
                builder.with(element instanceof SourceFileAttribute ? SourceFileAttribute.of(fileName) : element);
        return ClassFile.of().transformClass(ClassFile.of().parse(bytes), rename);
    }

    private static URL url(Path path) {
        try {
            return path.toAbsolutePath().normalize().toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private final class Loader extends URLClassLoader {
        /** As with {@code java Game.java}, the classes come from their source, which is how a game finds its media. */
        private final CodeSource origin;

        Loader(GameSources sources) {
            super(
                    sources.resources().stream().map(CompiledClasses::url).toArray(URL[]::new),
                    ClassLoader.getSystemClassLoader());
            origin = new CodeSource(url(sources.origin()), (Certificate[]) null);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classes.containsKey(name) ? compiled(name) : super.loadClass(name, resolve);
        }

        synchronized Class<?> compiled(String name) {
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = Objects.requireNonNull(classes.get(name));
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length, origin);
        }
    }
}
