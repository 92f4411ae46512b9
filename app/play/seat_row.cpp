#include "play/seat_row.h"

#include "play/pictures.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace tilecade {

QList<Standing> everyoneIn(const Game& game)
{
    const QList<Standing> several = game.standings();
    return several.isEmpty() ? QList<Standing>{{game.avatar(0), 0, false, {}}} : several;
}

SeatRow::SeatRow(const LevelSchema& level, ThemeLibrary& themes, const Sprite& portrait, const QString& name)
    : m_heading(new QHBoxLayout), m_keys(new QHBoxLayout)
{
    setAccessibleName(name);
    QLabel* picture = plainLabel();
    picture->setPixmap(portraitPixmap(level, themes, portrait, 44));
    m_heading->setSpacing(10);
    m_heading->addWidget(plainLabel(name, "strong"));
    m_heading->addStretch();
    m_keys->setSpacing(3);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addLayout(m_heading);
    words->addLayout(m_keys);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);

    row->addWidget(picture);
    row->addLayout(words, 1);
}

void SeatRow::addNote(const QString& note)
{
    QLabel* label = elidingLabel("muted");
    label->setText(note);
    label->setToolTip(plainToolTip(note));
    m_heading->insertWidget(1, label, 1);
}

void SeatRow::addKeys(const GameKind& kind, const KeyBindings& keys, int keySet)
{
    const QList<ButtonRole> usualRoles{{directionButtons, {QT_TRANSLATE_NOOP("Games", "Move")}},
                                       {Button::Action, {QT_TRANSLATE_NOOP("Games", "Action")}}};
    for (const ButtonRole& role : kind.buttonRoles.isEmpty() ? usualRoles : kind.buttonRoles) {
        for (size_t index = 0; index < allButtons.size(); ++index) {
            if (role.buttons.testFlag(allButtons.at(index)))
                m_keys->addWidget(
                    plainLabel(KeyBindings::nameOf(keys.key(KeyBindings::slotOf(keySet, index))), "keyCap"),
                    0, Qt::AlignVCenter);
        }
        m_keys->addSpacing(2);
        m_keys->addWidget(plainLabel(role.verb.text(), "muted"));
        m_keys->addSpacing(8);
    }
    m_keys->addStretch();
}

} // namespace tilecade
