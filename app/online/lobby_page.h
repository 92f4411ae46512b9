#pragma once

#include "net/net_play.h"
#include "pages/card_page.h"

class QComboBox;
class QProgressBar;
class QVBoxLayout;

namespace tilecade {

/// Who is in, with their forms and ping, what to tell the others, and the level that the host has picked.
class LobbyPage : public CardPage {
    Q_OBJECT

public:
    explicit LobbyPage(ThemeLibrary& themes);

    void open(const NetPlay& play);
    /// For the host to choose from; a guest is given none.
    void offerLevels(const QStringList& titles, int chosen);
    /// `opening` is that of the next game, or null while it is being prepared.
    void showState(const NetPlay& play, const net::Opening* opening,
                   const std::optional<net::Loading>& loading);

signals:
    void levelChosen(int index);
    void formChosen(const QString& form);
    void botsChosen(int count);
    void startRequested();

private:
    static QString statusOf(const NetPlay& play);
    void showLoading(const std::optional<net::Loading>& loading);
    void showOpening(const net::Opening& opening);
    void showInvitation(const NetPlay& play);
    void showLevel(const LevelSchema& level);
    void offerBots(const NetPlay& play);
    void showMembers(const NetPlay& play);
    void addMember(const net::Member& member, const NetPlay& play, const Game* preview);
    QHBoxLayout& addRow(const std::optional<Sprite>& figure, const QString& name);

    QComboBox* m_levels;
    QLabel* m_picture;
    QProgressBar* m_progress;
    QLabel* m_invitation;
    QLabel* m_otherAddresses;
    QVBoxLayout* m_list;
    QComboBox* m_form;
    QLabel* m_formLabel;
    QComboBox* m_bots;
    QLabel* m_botsLabel;
    QPushButton* m_start;
    QList<QWidget*> m_rows;
    std::optional<LevelSchema> m_shownLevel;
    /// In the picture.
    std::optional<net::Opening> m_opening;
};

} // namespace tilecade
