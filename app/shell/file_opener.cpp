#include "shell/file_opener.h"

#include "contract/level_check.h"
#include "home/home_screen.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "share/invitation_dialog.h"
#include "sharing/code_format.h"
#include "sharing/pack_formats.h"
#include "shell/app_context.h"
#include "shell/level_flow.h"
#include "shell/navigator.h"
#include "storage/pack_loader.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace tilecade {

Delivery Delivery::of(const QMimeData& data)
{
    if (const QString path = data.urls().value(0).toLocalFile(); !path.isEmpty())
        return {path};
    const QByteArray picture = data.data("image/png");
    return {{}, picture.isEmpty() ? data.text().toUtf8() : picture};
}

FileOpener::FileOpener(AppContext& context, Navigator& navigator, LevelFlow& levels)
    : m_context(&context), m_navigator(&navigator), m_levels(&levels)
{
    connect(&navigator, &Navigator::startPageCreated, this, [this](StartPage& page) {
        connect(&page, &StartPage::openRequested, this, &FileOpener::askAndOpen);
        connect(&page, &StartPage::pasteRequested, this, [this] {
            const QMimeData* data = QGuiApplication::clipboard()->mimeData();
            receive(data ? Delivery::of(*data) : Delivery());
        });
    });
    connect(&navigator, &Navigator::homeCreated, this, [this](HomeScreen& home) {
        connect(&home, &HomeScreen::keepRequested, this, [this](const ListedPack& pack) {
            select(keep(pack));
            m_navigator->showHome();
        });
    });
}

void FileOpener::askAndOpen()
{
    const QStringList recent = m_context->settings.recentFiles();
    const QString folder = recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
    const QString path = askForFileToOpen(
        &m_navigator->window(), folder, tr("Levels and replays") + " (" + levelFilePatterns() + " *.replay)");
    if (!path.isEmpty())
        open(path);
}

void FileOpener::open(const QString& path)
{
    if (isReplayFile(path))
        watch(path);
    else if (m_navigator->isEditing())
        m_navigator->editor().files().open(path);
    else
        list(path);
}

void FileOpener::play(const QString& path, int level)
{
    const ListedPack pack = isReplayFile(path) ? ListedPack() : packAt(path);
    if (level >= pack.levels.size()) {
        open(path);
        return;
    }
    m_context->progress.reload(); // The level list, which would read it, is passed by.
    const ListedPack mapped = withOurSymbols(pack, MapOffer::ForUnknownTerrain);
    select(mapped);
    if (level < mapped.levels.size())
        m_levels->playAtOnce({mapped, level});
}

void FileOpener::list(const QString& path)
{
    const ListedPack pack = packAt(path);
    if (!pack.error.isEmpty()) {
        refuse(pack.error);
        return;
    }
    select(pack);
    m_navigator->showHome();
    if (pack.isShared) {
        invite(pack);
    } else if (const ListedPack mapped = withOurSymbols(pack, MapOffer::ForUnknownSymbols);
               mapped.path != pack.path) {
        select(mapped);
        m_navigator->showHome();
    }
}

void FileOpener::receive(const Delivery& delivery)
{
    if (!delivery.path.isEmpty()) {
        open(delivery.path);
        return;
    }
    if (m_navigator->isEditing() && m_navigator->editor().pasteLevels(delivery.bytes))
        return;
    // As a file, so that it is listed, continued and edited like any other pack.
    const QDir folder(m_context->folders.pasted());
    const QString path = folder.filePath(fileNameFor(tr("From a friend"), "txt"));
    const Result<> stored =
        resultWithProgress(m_navigator->window(), tr("Reading the clipboard…"), [&]() -> Result<> {
            const Result<OpenedPack> pack = openPack(delivery.bytes, tr("Clipboard"));
            const auto isPlayable = [](const LevelSchema& level) { return !firstError(checkLevel(level)); };
            if (!isPacked(delivery.bytes) && (!pack || std::ranges::none_of(pack->levels, isPlayable)))
                return Failure{tr("There is no level here. Copy a friend's whole code, which begins with "
                                  "TileCode, and try again.")};
            const Result<QByteArray> code = pack ? CodeFormat::encode(pack->shared()) : Failure{pack.error()};
            folder.mkpath(".");
            return code ? writeFile(path, *code) : Failure{code.error()};
        });
    m_context->library.forget();
    if (stored)
        list(path);
    else
        refuse(stored.error());
}

void FileOpener::invite(const ListedPack& pack)
{
    const int answer =
        InvitationDialog(pack.shared(), pack.title, m_context->themes, &m_navigator->window()).exec();
    if (answer == InvitationDialog::Cancel)
        return;
    const ListedPack played = answer == InvitationDialog::KeepAndPlay ? keep(pack) : pack;
    select(played);
    m_navigator->showHome();
    m_levels->playAtOnce({played, m_context->checks.nextPlayable({played, -1}).value_or(0)});
}

ListedPack FileOpener::keep(const ListedPack& pack)
{
    const QDir folder(m_context->folders.levels());
    QString path = folder.filePath(fileNameFor(pack.title, "txt"));
    const Result<> written =
        resultWithProgress(m_navigator->window(), tr("Saving %1…").arg(pack.title), [&]() -> Result<> {
            // As a code, since a pack file has no place for the maker's runs.
            const Result<QByteArray> code = CodeFormat::encode(pack.shared());
            if (!code)
                return Failure{code.error()};
            if (const Result<QByteArray> kept = readFile(path); kept && *kept == *code)
                return {};
            folder.mkpath(".");
            path = unusedPath(path);
            return writeFile(path, *code);
        });
    if (!written) {
        showError(&m_navigator->window(), written.error());
        return pack;
    }
    m_context->settings.removeRecentFile(pack.path);
    return packAt(path);
}

void FileOpener::watch(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const Result<Replay> replay = resultWithProgress(m_navigator->window(), tr("Opening %1…").arg(name),
                                                     [&] { return readReplayFile(path); });
    if (!replay) {
        refuse(replay.error());
        return;
    }
    GameScreen& game = m_navigator->game();
    if (const Result<> started = game.start(
            {.level = replay->level, .title = name, .occasion = Occasion::ReplayFile, .replay = *replay}))
        m_navigator->show(game);
    else
        refuse(started.error());
}

ListedPack FileOpener::packAt(const QString& path)
{
    return packWithProgress(m_context->library, QFileInfo(path).absoluteFilePath(), m_navigator->window());
}

ListedPack FileOpener::withOurSymbols(const ListedPack& pack, MapOffer when)
{
    QWidget& window = m_navigator->window();
    const std::optional<Pack> mapped = offerToMapSymbols(pack.levels, when, tr("Map and Add to My Levels"),
                                                         m_context->themes, window, pack.tilePictures);
    if (!mapped)
        return pack;
    const QDir folder(m_context->folders.levels());
    folder.mkpath(".");
    const QString path = unusedPath(folder.filePath(QFileInfo(pack.path).completeBaseName() + ".json"));
    const Result<> written =
        resultWithProgress(window, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                           [&] { return writeFile(path, writePack(*mapped, pack.header)); });
    if (written)
        return packAt(path);
    showError(&window, written.error());
    return pack;
}

void FileOpener::select(const ListedPack& pack)
{
    m_context->settings.addRecentFile(pack.path);
    m_navigator->setListPosition(pack.path, 0);
}

void FileOpener::refuse(const QString& reason)
{
    if (m_navigator->isBlank()) // The file was to be the first screen.
        m_navigator->showHome();
    showError(&m_navigator->window(), reason);
}

} // namespace tilecade
