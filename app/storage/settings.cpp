#include "storage/settings.h"

#include "contract/registry.h"

namespace tilecade {

constexpr int mostRecentFiles = 8;

ArtStyle Settings::artStyle() const
{
    return m_store.value("art").toString() == u"classic" ? ArtStyle::Classic : ArtStyle::Illustrated;
}

void Settings::setArtStyle(ArtStyle style)
{
    m_store.setValue("art", style == ArtStyle::Classic ? "classic" : "illustrated");
}

TouchControls Settings::touchControls() const
{
    const QString when = m_store.value("touchControls").toString();
    return when == u"always"  ? TouchControls::Always
           : when == u"never" ? TouchControls::Never
                              : TouchControls::AfterTouch;
}

void Settings::setTouchControls(TouchControls when)
{
    m_store.setValue("touchControls",
                     std::array{"afterTouch", "always", "never"}.at(static_cast<size_t>(when)));
}

int Settings::answerTo(const BattleChoice& choice) const
{
    const int answer = m_store.value(QStringLiteral("battle/") + choice.key, choice.usualAnswer).toInt();
    return answer >= 0 && answer < choice.answers.size() ? answer : choice.usualAnswer;
}

void Settings::setAnswerTo(const BattleChoice& choice, int answer)
{
    m_store.setValue(QStringLiteral("battle/") + choice.key, answer);
}

LevelSchema Settings::withBattleChoices(LevelSchema level) const
{
    if (isBattle(level)) {
        for (const BattleChoice& choice : findKind(level)->battleChoices)
            choice.apply(level, answerTo(choice));
    }
    return level;
}

void Settings::removeRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    m_store.setValue("recentFiles", files);
}

void Settings::addRecentFile(const QString& path)
{
    m_store.sync(); // Another running copy may have added some.
    QStringList files = recentFiles();
    if (files.startsWith(path)) // Spares every save a second wait for the disk.
        return;
    files.removeAll(path);
    files.prepend(path);
    m_store.setValue("recentFiles", files.mid(0, mostRecentFiles));
}

} // namespace tilecade
