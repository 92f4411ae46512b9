#include "shell/app_context.h"

#include "settings/languages.h"

namespace tilecade {

AppContext::AppContext(UserFolders userFolders)
    : folders(std::move(userFolders)), settings(folders.settingsFile()), progress(folders),
      library(folders.levels()), ratings(folders.ratingsFile())
{
    applySettings();
}

void AppContext::applySettings()
{
    installLanguage(settings.language());
    library.forget(); // These two hold translated texts.
    checks.forget();
    themes.setStyle(settings.artStyle());
    themes.setCalm(settings.reducesMotion());
}

} // namespace tilecade
