#include "storage/settings_store.h"

#include "schema/file_io.h"

#include <QDir>
#include <QEvent>

namespace tilecade {
namespace {

constexpr int settingsVersion = 1;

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

SettingsStore::SettingsStore(const QString& path) : SettingsStore(path, inspect(path)) {}

SettingsStore::SettingsStore(const QString& path, std::optional<QString> complaint)
    : QSettings(path, IniFormat), m_complaint(std::move(complaint)),
      m_hasReportedFailure(m_complaint && status() == AccessError)
{
    if (!contains("version"))
        setValue("version", settingsVersion);
}

std::optional<QString> SettingsStore::inspect(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return tr("The default settings are used, and changes are not saved until the file can be read. %1")
            .arg(bytes.error());
    if (isOurSettingsText(*bytes))
        return std::nullopt;
    return tr("The settings file is damaged or from a newer version, so the defaults are used. It is kept as "
              "%1")
        .arg(QDir::toNativeSeparators(setFileAside(path).value_or(path)));
}

std::optional<QString> SettingsStore::save()
{
    sync();
    // On a full disk QSettings may leave an empty file and report success.
    const QFileInfo file(fileName());
    const bool isWritten = status() != AccessError && !(file.exists() && file.size() == 0);
    if (isWritten || std::exchange(m_hasReportedFailure, true))
        return std::nullopt;
    return tr("Your settings cannot be saved, so changes last only until you quit. Cannot write %1: %2")
        .arg(QDir::toNativeSeparators(fileName()),
             obstacleToWriting(fileName()).value_or(tr("the disk may be full")));
}

bool SettingsStore::event(QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest) // QSettings posts this to itself after a change.
        return QSettings::event(event);
    if (const std::optional<QString> failure = save())
        emit trouble(*failure);
    return true;
}

} // namespace tilecade
