#pragma once

#include "net/discovery.h"
#include "net/net_play.h"
#include "pages/card_page.h"
#include "storage/settings.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tilecade {

/// Asks where to host or join. What was typed is kept for the next time, except the password.
class ConnectPage : public CardPage {
    Q_OBJECT

public:
    enum class Role { Host, Guest };

    ConnectPage(ThemeLibrary& themes, Settings& settings);

    void open(Role role, const LevelSchema& scenery);
    /// Fills in the game's address, and connects if nothing else is needed.
    void choose(const net::NearbyGame& game);
    /// Null unless the host wants the game to be found.
    std::unique_ptr<net::Announcer> announce(const NetPlay& play) const;
    /// Starts to host or join with what is typed.
    void connectWith(NetPlay& play);
    /// Lets the player try again.
    void showFailure(const QString& message);

signals:
    void connectRequested();

private:
    QLineEdit* addField(const char* name, const QString& label);
    bool usesRelay() const;
    void refresh();

    Settings* m_settings;
    Role m_role = Role::Guest;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_way;
    QSpinBox* m_port;
    QCheckBox* m_loopbackOnly;
    QCheckBox* m_announces;
    QLabel* m_explanation;
    QLabel* m_status;
    QPushButton* m_go;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_hostAddress = nullptr;
    QLineEdit* m_relayAddress = nullptr;
    QLineEdit* m_room = nullptr;
    QLineEdit* m_password = nullptr;
};

} // namespace tilecade
