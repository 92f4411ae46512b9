#pragma once

#include "home/start_page.h"
#include "storage/settings.h"

namespace tilecade {

class GameTile;

/// The first screen: a tile for each game, Continue, and the ways to friends and to the editor.
class FrontDoor : public StartPage {
    Q_OBJECT
public:
    FrontDoor(ThemeLibrary& themes, Library& library, Progress& progress, const Settings& settings);

    /// Reads the progress again.
    void open();

signals:
    /// Without a choice, the list opens at the level that Continue plays.
    void listRequested(const std::optional<LevelChoice>& choice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createTiles();
    QLayout* createButtons();
    std::optional<LevelChoice> levelOf(const GameKind& kind) const;

    const Settings* m_settings;
    QList<GameTile*> m_tiles;
};

} // namespace tilecade
