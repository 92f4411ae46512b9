#include "settings/controls_page.h"

#include "input/key_position.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

ControlsPage::ControlsPage(Settings& settings) : m_settings(&settings), m_conflict(plainLabel())
{
    auto* grid = new QGridLayout(this);
    grid->setSpacing(5);
    for (int player = 0; player < maxPlayers; ++player) {
        grid->addWidget(plainLabel(tr("Player %1").arg(player + 1), "strong"), 0, player + 1,
                        Qt::AlignHCenter);
        grid->setColumnStretch(player + 1, 1);
        for (size_t index = 0; index < allButtons.size(); ++index)
            grid->addWidget(createButton(KeyBindings::slotOf(player, index)), static_cast<int>(index) + 1,
                            player + 1);
    }
    for (size_t index = 0; index < allButtons.size(); ++index)
        grid->addWidget(plainLabel(KeyBindings::buttonName(index)), static_cast<int>(index) + 1, 0);

    const int row = grid->rowCount();
    grid->addWidget(plainLabel(tr("Everyone")), row + 1, 0);
    for (const GameCommand command : {GameCommand::Pause, GameCommand::Restart, GameCommand::Ghost}) {
        const int column = static_cast<int>(command) + 1;
        grid->addWidget(plainLabel(KeyBindings::slotName(KeyBindings::slotOf(command)), "muted"), row, column,
                        Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(createButton(KeyBindings::slotOf(command)), row + 1, column);
    }
    QPushButton* reset = iconButton("undo", tr("Reset"));
    reset->setObjectName("resetKeys");
    connect(reset, &QPushButton::clicked, this, [this] {
        m_settings->setKeyBindings({});
        listenFor(std::nullopt);
    });
    grid->addWidget(reset, row + 1, maxPlayers);
    m_conflict->setObjectName("keyConflict");
    m_conflict->setWordWrap(true);
    m_conflict->setMinimumHeight(44);
    grid->addWidget(m_conflict, row + 2, 0, 1, -1);
    refresh();
}

QPushButton* ControlsPage::createButton(int slot)
{
    QPushButton* button = m_buttons.at(slot) = iconButton({}, {}, "binding");
    button->setObjectName("key" + QString::number(slot));
    button->setAccessibleName(KeyBindings::slotName(slot));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, slot, button] {
        button->setFocus();
        listenFor(slot);
    });
    return button;
}

void ControlsPage::listenFor(std::optional<int> slot)
{
    m_listening = slot;
    refresh();
}

bool ControlsPage::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_listening || watched != m_buttons.at(*m_listening))
        return false;
    if (event->type() == QEvent::FocusOut)
        listenFor(std::nullopt);
    if (event->type() != QEvent::KeyPress || !m_listening)
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    // A key that a gamepad stands in for only cancels.
    const Qt::Key key = press.spontaneous() ? keyByPosition(press) : Qt::Key_Escape;
    if (press.isAutoRepeat() || (key != Qt::Key_Escape && !KeyBindings::isBindable(key)))
        return true;
    if (key != Qt::Key_Escape) {
        KeyBindings bindings = m_settings->keyBindings();
        bindings.setKey(*m_listening, key);
        m_settings->setKeyBindings(bindings);
    }
    listenFor(std::nullopt);
    return true;
}

void ControlsPage::refresh()
{

    const KeyBindings bindings = m_settings->keyBindings();
    QString conflict;
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot) {
        const std::optional<int> rival = bindings.rivalOf(slot);
        const QString name = KeyBindings::nameOf(bindings.key(slot));
        QPushButton& button = *m_buttons.at(slot);
        button.setText(slot == m_listening ? tr("Press a key…") : name);
        button.setAccessibleDescription(name);
        button.setIcon(rival ? namedIcon("warning") : QIcon());
        setRole(button, rival ? "clash" : "binding");
        if (rival && conflict.isEmpty())
            conflict = tr("%1 is the key of both \"%2\" and \"%3\".")
                           .arg(name, KeyBindings::slotName(slot), KeyBindings::slotName(*rival));
    }
    setRole(*m_conflict, conflict.isEmpty() ? "muted" : "problem");
    m_conflict->setText(
        !conflict.isEmpty()
            ? conflict
            : tr("Choose a button, then press its new key. A player who is alone has the keys of players 1 "
                 "and 2. Gamepads steer the players in the order in which they were plugged in."));
}

} // namespace tilecade
