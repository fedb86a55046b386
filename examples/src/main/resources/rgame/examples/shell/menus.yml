en:
  menu:
    continue: Continue
    new_game: New game
    options: Options
    quit: Quit
    paused: Paused
    resume: Resume
    to_title: Back to title
    again: Play again
    back: Back
    music: Music
    effects: Sounds
    language: Language
    languages: {en: English, de: Deutsch}
    fullscreen: Full screen
    controls: Controls
  controls:
    left: Left
    right: Right
    up: Up
    down: Down
    pause: Pause
    reset: Reset
de:
  menu:
    continue: Fortsetzen
    new_game: Neues Spiel
    options: Optionen
    quit: Beenden
    paused: Pause
    resume: Weiter
    to_title: Zum Titelbild
    again: Noch einmal
    back: Zurück
    music: Musik
    effects: Geräusche
    language: Sprache
    languages: {en: English, de: Deutsch}
    fullscreen: Vollbild
    controls: Steuerung
  controls:
    left: Links
    right: Rechts
    up: Hoch
    down: Runter
    pause: Pause
    reset: Zurücksetzen
  rgame:
    controls:
      press_key: Drücke eine Taste …
      press_button: Drücke einen Knopf …
    control: {KEY_LEFT: Links, KEY_RIGHT: Rechts, KEY_UP: Hoch, KEY_DOWN: Runter, KEY_SPACE: Leertaste}
