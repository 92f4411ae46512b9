#pragma once

#include "net/net_play.h"
#include "online/level_offer.h"
#include "pages/card_page.h"

class QComboBox;
class QProgressBar;
class QVBoxLayout;

namespace tilecade {

class HostChoices;

/// Who is in and ready, with their forms and ping, what to tell the others, and the level that the host has
/// picked.
class LobbyPage : public CardPage {
    Q_OBJECT

public:
    LobbyPage(ThemeLibrary& themes, Settings& settings);

    void open(const NetPlay& play);
    /// For the host to choose from; a guest is given none.
    void offerLevels(const QList<LevelOffer::Entry>& levels, int chosen);
    /// `opening` is that of the next game, or null while it is being prepared.
    void showState(const NetPlay& play, const net::Opening* opening,
                   const std::optional<net::Loading>& loading);

signals:
    void levelChosen(int index);
    void formChosen(const QString& form);
    void botsChosen(int count);
    void battleChanged();
    void readinessChosen(bool isReady);
    void startRequested();

private:
    static QString statusOf(const NetPlay& play);
    static QString describeLink(const net::Member& member, const NetPlay& play);
    void showLoading(const std::optional<net::Loading>& loading);
    void showOpening(const net::Opening& opening);
    void showInvitation(const NetPlay& play);
    void showLevel(const LevelSchema& level, const NetPlay& play);
    void showReadiness(const NetPlay& play);
    /// The guests who have a seat and are not ready.
    static QStringList awaitedIn(const NetPlay& play);

    void showMembers(const NetPlay& play);
    void addMember(const net::Member& member, const NetPlay& play, const Game* preview);
    QHBoxLayout& addRow(const std::optional<Sprite>& figure, const QString& name);

    HostChoices* m_choices;
    QLabel* m_picture;
    QProgressBar* m_progress;
    QLabel* m_invitation;
    QLabel* m_otherAddresses;
    QVBoxLayout* m_list;
    QComboBox* m_form;
    QPushButton* m_start;
    QPushButton* m_ready;
    bool m_isReady = false;
    QList<QWidget*> m_rows;
    std::optional<LevelSchema> m_shownLevel;
    /// In the picture.
    std::optional<net::Opening> m_opening;
};

} // namespace tilecade
