package rgame.examples.shell;

import rgame.scene.i18n.Text;
import rgame.scene.text.TextAlign;
import rgame.scene.text.TextLabel;
import rgame.scene.time.Countdown;
import rgame.scene.ui.Menu;
import rgame.scene.ui.Panel;

/** Says how the game went. Its buttons come late, so that a player who is still firing does not dismiss it unread. */
final class ResultMenu extends Pages {
    private final Text heading;
    private final Text details;

    ResultMenu(Text heading, Text details) {
        this.heading = heading;
        this.details = details;
    }

    @Override
    Text heading() {
        return heading;
    }

    @Override
    void fillFirstPage(Panel panel) {
        Shell shell = Shell.above(this);
        panel.addNode(new TextLabel(details, 480))
                .setStyle(panel.theme().text().withAlign(TextAlign.CENTER).withLineSpacing(6));
        Menu menu = addMenu(panel);
        addButton(menu, "menu.again", () -> shell.play(shell.newGame()));
        addButton(menu, "menu.to_title", this::quitToTitle);
        menu.close();
        addComponent(Countdown.once(0.8)).timeout().connect(menu::open);
    }
}
