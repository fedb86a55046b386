package rgame.examples.menus;

import rgame.scene.Players;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.Anchored;

/** Invites a second player while a seat is empty. */
final class JoinHint extends TextLabel {
    JoinHint() {
        super(Text.key("join"));
        addComponent(Anchored.to(Anchor.BOTTOM, 24));
    }

    @Override
    protected void onAdd() {
        Players players = system(Players.class);
        players.deviceChanged()
                .connect(_ -> setVisible(players.active().size() < players.all().size()));
    }
}
