#include "storage/settings.h"

#include "schema/file_io.h"

#include <QDir>

#include <algorithm>

namespace tilecade {
namespace {

constexpr int settingsVersion = 1;
constexpr int mostRecentFiles = 8;

/// QSettings takes almost anything for an INI file, and would write over what it did not understand.
bool isOurSettingsText(const QByteArray& bytes)
{
    bool hasVersion = false;
    for (const QByteArray& untrimmed : bytes.split('\n')) {
        const QByteArray line = untrimmed.trimmed();
        const bool isSection = line.startsWith('[') && line.endsWith(']');
        if (line.contains('\0') ||
            !(line.isEmpty() || isSection || line.startsWith(';') || line.indexOf('=') > 0))
            return false;
        hasVersion = hasVersion ||
                     QByteArray(line).replace(' ', "") == "version=" + QByteArray::number(settingsVersion);
    }
    return hasVersion;
}

} // namespace

Settings::Settings(const QString& path)
    : m_complaint(setAsideIfDamaged(path)), m_store(path, QSettings::IniFormat)
{
    if (!m_store.contains("version"))
        m_store.setValue("version", settingsVersion);
}

std::optional<QString> Settings::setAsideIfDamaged(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    if (const Result<QByteArray> bytes = readFile(path); bytes && isOurSettingsText(*bytes))
        return std::nullopt;
    return tr("The settings file is damaged or from a newer version, so the defaults are used. It is kept as "
              "%1")
        .arg(QDir::toNativeSeparators(setFileAside(path).value_or(path)));
}

ArtStyle Settings::artStyle() const
{
    return m_store.value("art").toString() == u"classic" ? ArtStyle::Classic : ArtStyle::Illustrated;
}

void Settings::setArtStyle(ArtStyle style)
{
    m_store.setValue("art", style == ArtStyle::Classic ? "classic" : "illustrated");
}

void Settings::addRecentFile(const QString& path)
{
    m_store.sync(); // Another running copy may have added some.
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    m_store.setValue("recentFiles", files.mid(0, mostRecentFiles));
}

} // namespace tilecade
