#pragma once

#include <QLocale>
#include <QString>

#include <array>

namespace tilecade {

struct Language {
    const char* code;
    const char16_t* ownName;
};

inline constexpr std::array<Language, 4> languages{
    {{"en", u"English"}, {"ru", u"Русский"}, {"fr", u"Français"}, {"pt_BR", u"Português do Brasil"}}};

/// The code of the first of these locales whose language the program has, or else English.
QString bestLanguageFor(const QStringList& uiLanguages);
/// For the application object that exists now, in place of the language before. Anything but one of the codes
/// means the system's.
void installLanguage(const QString& code = {});

} // namespace tilecade
