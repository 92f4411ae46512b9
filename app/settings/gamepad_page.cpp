#include "settings/gamepad_page.h"

#include "gamepad/gamepads.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

GamepadPage::GamepadPage(Settings& settings, const Gamepads* gamepads)
    : m_settings(&settings), m_gamepads(gamepads), m_note(plainLabel())
{
    constexpr int firstListColumn = 2;
    auto* grid = new QGridLayout(this);
    grid->setSpacing(8);
    grid->setColumnStretch(1, 1);
    for (const PadAction action : allPadActions)
        grid->addWidget(plainLabel(PadBindings::nameOf(action), "strong"), 0,
                        firstListColumn + static_cast<int>(action), Qt::AlignHCenter);
    for (int player = 0; player < maxPlayers; ++player) {
        QLabel* name = m_rows.at(player).padName = plainLabel({}, "muted");
        name->setObjectName("padName" + QString::number(player));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(plainLabel(tr("Player %1").arg(player + 1), "strong"), player + 1, 0);
        grid->addWidget(name, player + 1, 1);
        for (const PadAction action : allPadActions)
            grid->addWidget(createList(player, action), player + 1,
                            firstListColumn + static_cast<int>(action));
    }
    QPushButton* reset = iconButton("undo", tr("Reset"));
    reset->setObjectName("resetPads");
    connect(reset, &QPushButton::clicked, this, [this] {
        m_settings->setPadBindings({});
        showBindings();
    });
    grid->addWidget(reset, maxPlayers + 1, grid->columnCount() - 1);
    m_note->setObjectName("padNote");
    m_note->setWordWrap(true);
    grid->addWidget(m_note, maxPlayers + 2, 0, 1, -1);
    grid->setRowStretch(maxPlayers + 2, 1);
    if (gamepads)
        connect(gamepads, &Gamepads::padsChanged, this, &GamepadPage::showPads);
    showPads();
    showBindings();
}

QComboBox* GamepadPage::createList(int player, PadAction action)
{
    auto* list = m_rows.at(player).buttons.at(static_cast<size_t>(action)) = new QComboBox;
    list->setObjectName(QStringLiteral("pad%1action%2").arg(player).arg(static_cast<int>(action)));
    list->setAccessibleName(tr("Player %1: %2").arg(player + 1).arg(PadBindings::nameOf(action)));
    for (const PadButton button : bindablePadButtons)
        list->addItem(PadBindings::nameOf(button), static_cast<int>(button));
    connect(list, &QComboBox::activated, this, [this, player, action](int index) {
        PadBindings bindings = m_settings->padBindings();
        bindings.setButton(player, action, bindablePadButtons.at(index));
        m_settings->setPadBindings(bindings);
        showBindings();
    });
    return list;
}

bool GamepadPage::hasGamepads() const
{
    return m_gamepads && m_gamepads->isAvailable();
}

void GamepadPage::showPads()
{
    for (int player = 0; player < maxPlayers; ++player) {
        const std::optional<QString> name = hasGamepads() ? m_gamepads->padName(player) : std::nullopt;
        m_rows.at(player).padName->setText(name.value_or(tr("No gamepad")).simplified());
        m_rows.at(player).padName->setToolTip(name ? plainToolTip(*name) : QString());
    }
}

void GamepadPage::showBindings()
{
    const PadBindings bindings = m_settings->padBindings();
    QString conflict;
    for (int player = 0; player < maxPlayers; ++player) {
        for (const PadAction action : allPadActions) {
            QComboBox& list = *m_rows.at(player).buttons.at(static_cast<size_t>(action));
            const bool clashes = bindings.clashesWithPause(player, action);
            list.setCurrentIndex(list.findData(static_cast<int>(bindings.button(player, action))));
            for (int index = 0; index < list.count(); ++index)
                list.setItemIcon(index,
                                 clashes && index == list.currentIndex() ? namedIcon("warning") : QIcon());
            if (clashes && conflict.isEmpty())
                conflict = tr("\"%1\" has the same button as \"%2\", so it only pauses.")
                               .arg(list.accessibleName(), PadBindings::nameOf(PadAction::Pause));
        }
    }
    const QString help =
        hasGamepads()
            ? tr("Jump is for the platformer and Adventure, Action for Bomber and Blocks. In menus, A "
                 "chooses, B goes back and the shoulder buttons go through every control.")
            : tr("Gamepads are off, because this copy of Tilecade has no SDL2.");
    m_note->setText(conflict.isEmpty() ? help : conflict);
    setRole(*m_note, conflict.isEmpty() ? "muted" : "problem");
}

} // namespace tilecade
