package rgame.bench.peer;

import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Completes an abstract class with methods that do nothing. A {@code Proxy} would box every argument, and so charge the
 * peer for work that it does not do.
 */
final class Stubs {
    private Stubs() {}

    static <T> T complete(Class<T> base) {
        ClassDesc parent = ClassDesc.of(base.getName());
        byte[] bytes = ClassFile.of().build(ClassDesc.of(base.getName() + "Stub"), type -> {
            type.withSuperclass(parent)
                    .withMethodBody(
                            INIT_NAME,
                            MTD_void,
                            ClassFile.ACC_PUBLIC,
                            code -> code.aload(0)
                                    .invokespecial(parent, INIT_NAME, MTD_void)
                                    .return_());
            for (Method method : base.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers())) {
                    var signature = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                    type.withMethodBody(
                            method.getName(),
                            signature.describeConstable().orElseThrow(),
                            ClassFile.ACC_PUBLIC,
                            code -> returnNothing(
                                    code, TypeKind.from(method.getReturnType()).asLoadable()));
                }
            }
        });
        try {
            Class<?> stub =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            return base.cast(stub.getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void returnNothing(CodeBuilder code, TypeKind kind) {
        switch (kind) {
            case VOID -> {}
            case REFERENCE -> code.aconst_null();
            case LONG -> code.lconst_0();
            case FLOAT -> code.fconst_0();
            case DOUBLE -> code.dconst_0();
            default -> code.iconst_0();
        }
        code.return_(kind);
    }
}
