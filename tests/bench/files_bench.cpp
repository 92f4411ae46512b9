#include "achievements/record_table.h"
#include "bench/freeze.h"
#include "bench/large_level.h"
#include "home/level_cards.h"
#include "home/pack_shelf.h"
#include "schema/pack_writer.h"
#include "shell/main_window.h"
#include "support/levels.h"
#include "window/editor_window.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>

namespace tilecade::bench {
namespace {

/// The real window on a temporary home.
struct FilesBench {
    QTemporaryDir home;
    UserFolders folders{home.filePath("config"), home.filePath("data")};
    MainWindow window{folders};

    template <typename T>
    T& find(const QString& name = {})
    {
        T* found = window.currentWidget()->findChild<T*>(name);
        return *(found ? found : window.findChild<T*>(name));
    }
    void openLevelList()
    {
        window.start({});
        find<QPushButton>("allLevels").click();
    }
    void chooseLastPack()
    {
        auto& shelf = find<PackShelf>();
        shelf.setCurrentItem(shelf.topLevelItem(shelf.topLevelItemCount() - 1));
    }
};

/// A command that waits with progress runs an event loop of its own, so it must start inside the measured
/// one.
void reportCommandFreeze(const QString& name, const std::function<void()>& command,
                         const std::function<bool()>& isDone = {})
{
    constexpr int paintingMilliseconds = 200; // What it leads to is drawn a little later.
    bool hasReturned = false;
    QDeadlineTimer end(QDeadlineTimer::Forever);
    reportFreeze(
        name,
        [&] {
            QTimer::singleShot(0, [&] {
                command();
                hasReturned = true;
            });
        },
        [&] {
            if (end.isForever() && hasReturned && (!isDone || isDone()))
                end.setRemainingTime(paintingMilliseconds);
            return end.hasExpired();
        });
}

void measureLargePack(const QString& shape, const LevelSchema& level)
{
    FilesBench bench;
    const QString path = bench.folders.levels() + "/large.json";
    const Pack pack(60'000'000 / writePack({level}).size(), level);
    test::putFile(path, writePack(pack));
    const auto named = [&](const char* what) { return QStringLiteral("60 MB of %1: %2").arg(shape, what); };
    bench.window.show();
    bench.openLevelList();
    QCoreApplication::processEvents();
    reportCommandFreeze(
        named("show in the level list"), [&] { bench.chooseLastPack(); },
        [&] { return bench.find<LevelCards>().pack().levels.size() == pack.size(); });

    bench.find<QPushButton>("editor").click();
    QCoreApplication::processEvents();
    auto& editor = bench.find<EditorWindow>();
    Document& document = editor.document();
    const auto edit = [&] { document.moveLevel(0, 1); };
    reportCommandFreeze(named("open in the editor"), [&] { editor.files().open(path); });
    reportCommandFreeze(named("autosave"), edit,
                        [&] { return !QDir(bench.folders.recovery()).entryList({"*.recovery"}).isEmpty(); });
    edit();
    reportCommandFreeze(named("back up before a test-play"), [&] { editor.autosave().flush(); });
    reportCommandFreeze(named("save"), [&] { editor.files().save(); });
    test::putFile(path, writePack(pack.sliced(1)));
    reportCommandFreeze(
        named("reload"), [] {}, [&] { return document.levelCount() < pack.size(); });
    reportCommandFreeze(named("open again"), [&] { editor.files().open(path); });
}

void measureManyPacks()
{
    FilesBench bench;
    const QByteArray bytes = writePack(Pack(900, test::levelOf(QStringList(6, "  @     o     x   "))));
    for (int number = 0; number < 500; ++number)
        test::putFile(bench.folders.levels() + QStringLiteral("/%1.json").arg(number), bytes);
    bench.window.show();
    QCoreApplication::processEvents();
    reportCommandFreeze("500 packs of 900 levels: the level list", [&] { bench.openLevelList(); });
    reportCommandFreeze("500 packs of 900 levels: show one", [&] { bench.chooseLastPack(); });
    bench.find<QPushButton>("achievementsButton").click();
    QCoreApplication::processEvents();
    reportCommandFreeze(
        "500 packs of 900 levels: the records",
        [&] { bench.find<QListWidget>("achievementSections").setCurrentRow(2); },
        [&] { return bench.find<RecordTable>().packsLeft() == 0; });
}

} // namespace

void measureFileFreezes()
{
    measureManyPacks();
    measureLargePack("100x80 levels", largeLevel({1, 2}));
    measureLargePack("1000x1000 levels", largeLevel({10, 25}));
}

} // namespace tilecade::bench
