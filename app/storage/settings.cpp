#include "storage/settings.h"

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
