#include "shell/share_flow.h"

#include "analysis/own_wins.h"
#include "contract/registry.h"
#include "home/home_screen.h"
#include "online/online_flow.h"
#include "play/game_screen.h"
#include "sharing/maker_runs.h"
#include "shell/app_context.h"
#include "shell/navigator.h"
#include "ui/progress_wait.h"
#include "window/editor_window.h"

namespace tilecade {
namespace {

constexpr std::chrono::seconds timeForOwnRuns{5};

/// The fastest win in ordinary play, in a test-play or among those given. The current level comes first,
/// since the time may not suffice for all.
MakerRuns fastestWins(const SharedPack& pack, int current, const Progress& progress)
{
    const QDeadlineTimer deadline(timeForOwnRuns);
    const OwnWins testPlays(progress.folders().wins(), {});
    MakerRuns wins;
    for (int step = 0; step < pack.levels.size() && !deadline.hasExpired(); ++step) {
        const auto index = static_cast<int>((current + step) % pack.levels.size());
        const LevelSchema& level = pack.levels[index];
        const auto consider = [&](const Replay& run) {
            const std::optional<Replay> win = cutAtWin(run, deadline);
            if (win && (!wins.contains(index) || win->ticks() < wins[index].ticks()))
                wins.insert(index, *win);
        };
        if (!findKind(level))
            continue;
        if (pack.runs.contains(index))
            consider(pack.runs[index]);
        if (const Result<Replay> best = progress.run(level, StoredRun::Best))
            consider(*best);
        if (const std::optional<Replay> win = testPlays.find(level, [&] { return deadline.hasExpired(); }))
            consider({level, win->seed, win->scripts});
    }
    return wins;
}

} // namespace

ShareFlow::ShareFlow(AppContext& context, Navigator& navigator) : m_context(&context), m_navigator(&navigator)
{
    connect(&navigator, &Navigator::homeCreated, this, [this](HomeScreen& home) {
        connect(&home, &HomeScreen::shareRequested, this, &ShareFlow::share);
    });
    connect(&navigator, &Navigator::onlineCreated, this, [this](OnlineFlow& online) {
        // Queued, since the dialog may outlast the game.
        connect(
            &online, &OnlineFlow::shareRequested, this,
            [this](const LevelSchema& level) { open({{{level}}}); }, Qt::QueuedConnection);
    });
    connect(&navigator, &Navigator::editorCreated, this, [this](EditorWindow& editor) {
        connect(&editor, &EditorWindow::shareRequested, this, [this] { shareDocument(); });
    });
}

void ShareFlow::share(const LevelChoice& choice)
{
    const ListedPack& pack = choice.pack;
    // A friend's level goes on with its maker's run, or with none: the user's own is not the maker's.
    open({pack.shared(), choice.index, pack.title, pack.isBuiltIn() ? QString() : pack.path, pack.isShared});
}

void ShareFlow::shareUnlisted()
{
    const GameScreen& game = m_navigator->game();
    const Replay run = game.session()->run().replay();
    if (game.occasion() == Occasion::TestPlay)
        shareDocument(game.session()->isAssisted() ? std::nullopt : std::optional(run));
    else
        open({{{run.level}}});
}

void ShareFlow::shareDocument(const std::optional<Replay>& latestWin)
{
    DocumentFiles::finishTyping();
    EditorWindow& editor = m_navigator->editor();
    const Document& document = editor.document();
    const Origin& origin = editor.files().origin();
    SharedPack pack{document.pack(), document.header()};
    if (latestWin && latestWin->level == document.level())
        pack.runs.insert(document.currentIndex(), *latestWin);
    open({pack, document.currentIndex(), QFileInfo(origin.path).completeBaseName(),
          origin.hasFile() ? origin.path : QString()});
}

void ShareFlow::open(ShareDialog::Subject subject)
{
    QWidget& window = m_navigator->window();
    if (!subject.hasOthersRuns) {
        subject.pack.runs = resultWithProgress(window, tr("Looking for your wins…"), [&] {
            return fastestWins(subject.pack, subject.index, m_context->progress);
        });
    }
    ShareDialog(subject, m_context->themes, m_context->settings.store(), &window).exec();
}

} // namespace tilecade
