#pragma once

#include "net/discovery.h"
#include "pages/card_page.h"
#include "storage/library.h"
#include "storage/settings.h"

class QGridLayout;
class QListWidget;

namespace tilecade {

/// The ways to play with others: on this computer, as a host, or in a game that is found on the local
/// network. It listens only while it is showing.
class FriendsPage : public CardPage {
    Q_OBJECT
public:
    FriendsPage(ThemeLibrary& themes, Library& library, Settings& settings);

signals:
    void setUpRequested(const LevelChoice& choice);
    void hostRequested(const LevelChoice& choice);
    /// Without a game, by an address that is yet to be typed.
    void joinRequested(const std::optional<net::NearbyGame>& game);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addGame(QGridLayout& grid, const LevelChoice& choice);
    void showGames();
    static QString describe(const net::NearbyGame& game);

    Settings* m_settings;
    QListWidget* m_list;
    QLabel* m_searching;
    std::unique_ptr<net::GameFinder> m_finder;
};

} // namespace tilecade
