package rgame.examples.loadingscreen;

import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.examples.splitscreen.SplitScreen;
import rgame.launcher.AssetLoader;
import rgame.launcher.Game;
import rgame.launcher.Loading;
import rgame.scene.Node2D;
import rgame.scene.SceneStack;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.SpriteSheet;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ProgressBar;
import rgame.tiled.TileMap;
import rgame.tiled.world.TileWorld;

/** A bar that fills while a level's files load in the background. The replay holds them back, as a slow disk would. */
public final class LoadingScreen extends Node2D {
    private final ProgressBar bar = addNode(new ProgressBar(320, 16));
    private @Nullable Loading loading;

    LoadingScreen() {
        setPosition(160, 232);
        addNode(new TextLabel(Text.literal("Loading the meadow"))).setY(-32);
    }

    @Override
    protected void onAdd() {
        loading = system(AssetLoader.class)
                .into(system(Assets.class))
                .add(TileMap.TYPE, "meadow.tmx")
                .add(SpriteSheet.TYPE, "red.json", "blue.json");
        loading.finished().connect(() -> system(SceneStack.class).replace(new Meadow()));
    }

    @Override
    protected void onUpdate(double dt) {
        bar.setValue(loading == null ? 0 : loading.progress());
    }

    /** Asks for its files in the usual way, and finds them loaded. */
    static final class Meadow extends Node2D {
        @Override
        protected void onAdd() {
            Node2D actors = addComponent(new TileWorld("meadow.tmx")).mount();
            actors.addNode(new Node2D(360, 344)).addComponent(new AnimatedSprite("red.json"));
            actors.addNode(new Node2D(470, 344)).addComponent(new AnimatedSprite("blue.json"));
        }
    }

    private static Node2D newRoot() {
        var root = new Node2D();
        root.addComponent(new SceneStack(new LoadingScreen()));
        return root;
    }

    public static Game game() {
        return Game.of(LoadingScreen::newRoot).caption("Loading screen").media(SplitScreen.class, "media");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
