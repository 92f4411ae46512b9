#include "settings/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace tilecade {

QString bestLanguageFor(const QStringList& uiLanguages)
{
    for (const QString& wanted : uiLanguages) {
        for (const Language& language : languages) {
            if (QLocale(wanted).language() == QLocale(language.code).language())
                return language.code;
        }
    }
    return languages.front().code;
}

void installLanguage(const QString& code)
{
    const bool isChosen = std::ranges::find(languages, code, &Language::code) != languages.end();
    const QString language = isChosen ? code : bestLanguageFor(QLocale::system().uiLanguages());
    QLocale::setDefault(isChosen ? QLocale(code) : QLocale::system());

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                ":/i18n/tilecade_" + language}) {
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace tilecade
