#pragma once

#include "adventure/forms.h"
#include "contract/shared_options.h"

namespace tilecade::adventure::options {

inline ChoiceOption formChoices()
{
    ChoiceOption choices;
    for (const Form& form : forms)
        choices.choices.append({form.id, form.name});
    return choices;
}

/// The shared worlds, and two of Adventure's own.
inline const Option<QString> look([] {
    OptionSpec spec = shared_options::look;
    std::get<ChoiceOption>(spec.type).choices.append(
        {{"frost", {QT_TRANSLATE_NOOP("Games", "Frost")}},
         {"clockworks", {QT_TRANSLATE_NOOP("Games", "Clockworks")}}});
    return spec;
}());

inline const Option<int> lives({"lives", {QT_TRANSLATE_NOOP("Games", "Lives")}, IntegerOption{1, 99}, 3});
inline const Option<QString> heroForm({"heroForm",
                                       {QT_TRANSLATE_NOOP("Games", "Hero")},
                                       formChoices(),
                                       forms[0].id,
                                       OptionEffect::PlayerChoice});
inline const Option<QString> helperForm({"helperForm",
                                         {QT_TRANSLATE_NOOP("Games", "Helper")},
                                         formChoices(),
                                         forms[1].id,
                                         OptionEffect::PlayerChoice});

} // namespace tilecade::adventure::options
