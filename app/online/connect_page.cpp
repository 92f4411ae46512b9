#include "online/connect_page.h"

#include "online/discovery_settings.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>

namespace tilecade {

ConnectPage::ConnectPage(ThemeLibrary& themes, Settings& settings)
    : CardPage(themes), m_settings(&settings), m_fields(new QWidget), m_form(new QFormLayout(m_fields)),
      m_way(new QComboBox), m_port(new QSpinBox), m_loopbackOnly(new QCheckBox(tr("Only for this computer"))),
      m_announces(new QCheckBox(tr("Show it under \"Games near you\""))),
      m_explanation(plainLabel({}, "muted")), m_status(plainLabel({}, "problem")),
      m_go(addButton("connect", {}, "primary"))
{
    nameWayOut(tr("Back"));
    m_form->setContentsMargins({});
    m_form->setSpacing(10);
    m_name = addField("playerName", tr("Your name"));
    m_way->setObjectName("way");
    m_way->addItems({tr("Directly"), tr("Through a relay")});
    m_way->setCurrentIndex(settings.store().value("network/usesRelay").toBool() ? 1 : 0);
    m_form->addRow(tr("Connect"), m_way);
    m_port->setObjectName("port");
    m_port->setRange(0, std::numeric_limits<quint16>::max());
    m_port->setSpecialValueText(tr("Any free one"));
    m_port->setValue(settings.store().value("network/port", net::defaultPort).toInt());
    m_form->addRow(tr("UDP port"), m_port);
    m_loopbackOnly->setObjectName("loopbackOnly");
    m_loopbackOnly->setChecked(settings.store().value("network/loopbackOnly").toBool());
    m_form->addRow({}, m_loopbackOnly);
    m_announces->setObjectName("announces");
    m_announces->setChecked(settings.store().value("network/announces", true).toBool());
    m_form->addRow({}, m_announces);
    m_hostAddress = addField("hostAddress", tr("Host's address"));
    m_relayAddress = addField("relayAddress", tr("Relay's address"));
    m_room = addField("room", tr("Room"));
    m_password = addField("password", tr("Password"));
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("Optional"));
    for (QLineEdit* address : {m_hostAddress, m_relayAddress})
        address->setPlaceholderText(tr("name or name:port"));
    for (QLineEdit* name : {m_name, m_room})
        name->setMaxLength(net::longestName);

    m_status->setObjectName("connectStatus");
    auto* words = new QVBoxLayout;
    for (QLabel* label : {m_explanation, m_status}) {
        label->setWordWrap(true);
        label->setFixedWidth(330);
        words->addWidget(label);
    }
    words->setSpacing(12);
    words->addStretch();
    m_fields->setFixedHeight(250);
    columns().addWidget(m_fields, 1);
    columns().addLayout(words);
    setTabOrder(m_password, m_go);

    connect(m_way, &QComboBox::currentIndexChanged, this, &ConnectPage::refresh);
    connect(m_go, &QPushButton::clicked, this, &ConnectPage::connectRequested);
}

QLineEdit* ConnectPage::addField(const char* name, const QString& label)
{
    auto* field = new QLineEdit(m_settings->store().value(QStringLiteral("network/") + name).toString());
    field->setObjectName(name);
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &ConnectPage::refresh);
    connect(field, &QLineEdit::returnPressed, m_go, &QPushButton::click);
    return field;
}

bool ConnectPage::usesRelay() const
{
    return m_way->currentIndex() == 1;
}

void ConnectPage::open(Role role, const LevelSchema& scenery)
{
    m_role = role;
    setScenery(scenery);
    setHeading(role == Role::Host ? tr("Host a game") : tr("Join a game"), {});
    m_go->setText(role == Role::Host ? tr("Host") : tr("Join"));
    showFailure({});
}

void ConnectPage::choose(const net::NearbyGame& game)
{
    m_way->setCurrentIndex(0);
    m_hostAddress->setText(game.address + u':' + QString::number(game.announcement.port));
    m_password->clear();
    if (!m_go->isEnabled())
        m_name->setFocus();
    else if (game.announcement.hasPassword)
        m_password->setFocus();
    else
        emit connectRequested();
}

std::unique_ptr<net::Announcer> ConnectPage::announce(const NetPlay& play) const
{
    if (m_role != Role::Host || usesRelay() || !m_announces->isChecked())
        return nullptr;
    const auto describe = [play = QPointer(&play),
                           hasPassword =
                               !m_password->text().isEmpty()]() -> std::optional<net::Announcement> {
        const std::optional<LevelSchema> level = play && play->isOpen() ? play->level() : std::nullopt;
        if (!level)
            return std::nullopt;
        const auto players = static_cast<int>(play->members().size());
        return net::Announcement{.release = QCoreApplication::applicationVersion(),
                                 .port = play->addresses().first().section(u':', -1).toUShort(),
                                 .hostName = play->members().first().name,
                                 .game = level->game(),
                                 .levelName = level->name(),
                                 .players = players,
                                 .seats = std::max(players, play->seats()),
                                 .hasPassword = hasPassword,
                                 .isPlaying = play->isGameRunning()};
    };
    return std::make_unique<net::Announcer>(discoveryChannelIn(m_settings->store()), describe);
}

void ConnectPage::refresh()
{
    const bool isHost = m_role == Role::Host;
    m_form->setRowVisible(m_port, isHost && !usesRelay());
    m_form->setRowVisible(m_loopbackOnly, isHost && !usesRelay());
    m_form->setRowVisible(m_announces, isHost && !usesRelay());
    m_form->setRowVisible(m_hostAddress, !isHost && !usesRelay());
    m_form->setRowVisible(m_relayAddress, usesRelay());
    m_form->setRowVisible(m_room, usesRelay());
    m_explanation->setText(
        usesRelay() ? tr("A relay is a computer that everyone can reach, and that runs \"tilecade relay\". "
                         "The host names a room there, and the others join it.")
        : isHost    ? tr("Friends on your network will see your game under \"Play with friends\". Over the "
                            "internet, forward the port in your router or use a relay.")
                    : tr("Type the address that the host's screen shows."));
    const auto isMissing = [this](QLineEdit* field) {
        return m_form->isRowVisible(field) && field->text().trimmed().isEmpty();
    };
    m_go->setEnabled(
        m_fields->isEnabled() &&
        std::ranges::none_of(std::array{m_name, m_hostAddress, m_relayAddress, m_room}, isMissing));
}

void ConnectPage::connectWith(NetPlay& play)
{
    QSettings& store = m_settings->store();
    for (const QLineEdit* field : {m_name, m_hostAddress, m_relayAddress, m_room})
        store.setValue("network/" + field->objectName(), field->text());
    store.setValue("network/usesRelay", usesRelay());
    store.setValue("network/announces", m_announces->isChecked());
    store.setValue("network/port", m_port->value());
    store.setValue("network/loopbackOnly", m_loopbackOnly->isChecked());

    const Destination destination{m_name->text(),
                                  (usesRelay() ? m_relayAddress : m_hostAddress)->text().trimmed(),
                                  usesRelay() ? m_room->text() : QString(), m_password->text()};
    if (m_role == Role::Guest)
        play.join(destination);
    else if (usesRelay())
        play.hostRoom(destination);
    else
        play.host({m_name->text(), m_password->text(), static_cast<quint16>(m_port->value()),
                   m_loopbackOnly->isChecked()});
    m_fields->setEnabled(false);
    m_status->clear();
    refresh();
    m_explanation->setText(tr("Connecting…"));
}

void ConnectPage::showFailure(const QString& message)
{
    m_fields->setEnabled(true);
    m_status->setText(message);
    refresh();
    if (m_go->isEnabled() && !message.isEmpty())
        m_go->setFocus();
    else
        m_name->setFocus();
}

} // namespace tilecade
