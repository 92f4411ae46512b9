#include "games/adventure/adventure_menu.h"

#include "adventure/adventure_kind.h"
#include "adventure/adventure_options.h"
#include "adventure/forms.h"

#include <QComboBox>

namespace tilecade {
namespace {

QString formSetting(const Option<QString>& option)
{
    return "adventure/" + option.spec().key;
}

} // namespace

AdventureMenu::AdventureMenu(const MenuContext& context)
    : PartyMenu(context), m_forms{addFormList(adventure::options::heroForm, tr("Hero")),
                                  addFormList(adventure::options::helperForm, tr("Helper"))}
{}

bool AdventureMenu::isNeededFor(const LevelSchema& level)
{
    return level.game() == adventureKind().id;
}

AdventureMenu::FormList AdventureMenu::addFormList(const Option<QString>& option, const QString& label)
{
    QComboBox* list = addList(option.spec().key, label);
    connect(list, &QComboBox::activated, this,
            [this, list, key = formSetting(option)] { store().setValue(key, list->currentData()); });
    return {&option, list};
}

// A form that the author set comes first, and then the player's last.
void AdventureMenu::offerChoices(const LevelSchema& level)
{
    Choices forms;
    for (const adventure::Form& form : adventure::forms)
        forms.append({form.name.text(), QString(form.id)});
    for (const auto& [option, list] : m_forms) {
        const QString usual = option->in(level);
        fill(*list, forms,
             option->isSetIn(level) ? usual : store().value(formSetting(*option), usual).toString());
    }
    m_forms.back().list->setEnabled(players() > 1);
}

void AdventureMenu::applyChoices(LevelSchema& level) const
{
    for (const auto& [option, list] : m_forms)
        option->set(level, list->currentData().toString());
}

QString AdventureMenu::describeSeat(int player) const
{
    return adventure::forms.at(m_forms.at(player).list->currentIndex()).description.text();
}

} // namespace tilecade
