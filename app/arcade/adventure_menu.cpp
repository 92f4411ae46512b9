#include "arcade/adventure_menu.h"

#include "adventure/adventure_kind.h"
#include "adventure/forms.h"
#include "contract/registry.h"

#include <QComboBox>

namespace tilecade {

AdventureMenu::AdventureMenu(ThemeLibrary& themes, Settings& settings)
    : PartyMenu(themes, settings), m_forms{addList("heroForm", tr("Hero")),
                                           addList("helperForm", tr("Helper"))}
{
    for (QComboBox* list : m_forms)
        connect(list, &QComboBox::activated, this,
                [this, list] { store().setValue("adventure/" + list->objectName(), list->currentData()); });
}

// A form that the author set comes first, and then the player's last.
void AdventureMenu::offerChoices(const LevelSchema& level)
{
    Choices forms;
    for (const adventure::Form& form : adventure::forms)
        forms.append({form.name.text(), QString(form.id)});
    for (QComboBox* list : m_forms) {
        const QString key = list->objectName();
        const QString usual = optionValue(level, key).toString();
        fill(*list, forms,
             level.options().contains(key) ? usual : store().value("adventure/" + key, usual).toString());
    }
    m_forms.back()->setEnabled(players() > 1);
}

void AdventureMenu::applyChoices(LevelSchema& level) const
{
    for (const QComboBox* list : m_forms)
        level.setOption(list->objectName(), list->currentData().toString());
}

bool AdventureMenu::lists(const LevelSchema& level) const
{
    return findKind(level) == &adventureKind();
}

QString AdventureMenu::describeSeat(int player) const
{
    return adventure::forms.at(m_forms.at(player)->currentIndex()).description.text();
}

} // namespace tilecade
