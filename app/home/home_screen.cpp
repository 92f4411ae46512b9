#include "home/home_screen.h"

#include "contract/registry.h"
#include "home/level_cards.h"
#include "home/pack_shelf.h"
#include "ui/actions.h"
#include "ui/svg_icon.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace tilecade {
namespace {

constexpr int sideBarWidth = 264;
constexpr int sideBarMargin = 18;

} // namespace

HomeScreen::HomeScreen(ThemeLibrary& themes, Library& library, LevelChecks& checks, LevelRatings& ratings,
                       Progress& progress, Settings& settings, QWidget* parent)
    : SceneryPage(themes, parent), m_library(&library), m_progress(&progress), m_settings(&settings),
      m_shelf(new PackShelf(progress)), m_cards(new LevelCards(themes, checks, ratings, progress, settings)),
      m_continue(iconButton({}, {}, "primary")), m_continueLevel(plainLabel({}, "muted")),
      m_title(elidingLabel("title")), m_summary(plainLabel()), m_loadingBar(new QProgressBar)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createSideBar());
    layout->addLayout(createLevelArea(), 1);
    setTabOrder(m_continue, m_shelf);
    setTabOrder(m_shelf, m_cards);

    connect(m_shelf, &PackShelf::packChosen, this, [this] { showChosenPack(0); });
    connect(m_shelf, &PackShelf::entered, m_cards, qOverload<>(&QWidget::setFocus));
    connect(m_cards, &LevelCards::leftEdgeReached, m_shelf, qOverload<>(&QWidget::setFocus));
    connect(m_cards, &LevelCards::currentLevelChanged, this, &HomeScreen::updateLevelActions);
    connect(m_cards, &LevelCards::chosen, this, [this](int index) {
        emit playRequested({m_cards->pack(), index});
    });
    connect(m_continue, &QPushButton::clicked, this, [this] { emit playRequested(levelToContinue()); });
    connect(&m_loader, &PackLoader::loaded, this, [this](const ListedPack& pack) {
        m_library->keep(pack);
        showLevels(pack);
    });
    addCommand(*this, {"openFile", {}, QKeySequence::Open}, [this] { emit openRequested(); });
    addCommand(*this, {"pasteCode", {}, QKeySequence::Paste}, [this] { emit pasteRequested(); });
}

QWidget* HomeScreen::createSideBar()
{
    auto* bar = new QFrame;
    bar->setObjectName("sideBar");
    bar->setFixedWidth(sideBarWidth);
    QLabel* logo = plainLabel();
    logo->setPixmap(
        svgIcon(":/art/logo.svg").pixmap(QSize(sideBarWidth - 2 * sideBarMargin, 60), devicePixelRatioF()));
    m_continue->setObjectName("continue");
    m_continueLevel->setAlignment(Qt::AlignCenter);
    m_editor = iconButton("edit", tr("Level editor"));
    m_editor->setObjectName("editor");
    connect(m_editor, &QPushButton::clicked, this, &HomeScreen::editorRequested);

    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(sideBarMargin, 14, sideBarMargin, 8);
    column->setSpacing(4);
    column->addWidget(logo);
    column->addSpacing(6);
    column->addWidget(m_continue);
    column->addWidget(m_continueLevel);
    column->addWidget(m_shelf, 1);
    column->addWidget(m_editor);
    column->addLayout(createIconRow());
    return bar;
}

QLayout* HomeScreen::createIconRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const char* name, const QString& icon, const QString& text,
                         void (HomeScreen::*run)()) {
        QPushButton* button = iconButton(icon, {}, "icon");
        button->setObjectName(name);
        button->setIconSize({22, 22});
        button->setToolTip(text);
        button->setAccessibleName(text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    add("achievementsButton", "trophy", tr("Achievements and records"), &HomeScreen::achievementsRequested);
    add("joinButton", "network", tr("Join a network game"), &HomeScreen::joinRequested);
    add("openButton", "open", tr("Open a file…"), &HomeScreen::openRequested);
    add("pasteButton", "paste", tr("Play a friend's code from the clipboard (Ctrl+V)"),
        &HomeScreen::pasteRequested);
    add("settingsButton", "settings", tr("Settings"), &HomeScreen::settingsRequested);
    add("fullScreenButton", "full-screen", tr("Full screen"), &HomeScreen::fullScreenToggled);
    add("quitButton", "quit", tr("Quit"), &HomeScreen::quitRequested);
    return row;
}

void HomeScreen::addLevelActions()
{
    const auto levelAction = [this](const ActionSpec& spec,
                                    const std::function<void(const LevelChoice&)>& run) {
        return addCommand(*m_cards, spec, [this, run] {
            if (const std::optional<LevelChoice> choice = currentChoice())
                run(*choice);
        });
    };
    m_keep = levelAction({"keepChosen", tr("Keep"), Qt::CTRL | Qt::Key_S, "save"},
                         [this](const LevelChoice& choice) { emit keepRequested(choice.pack); });
    m_host = levelAction({"hostChosen", tr("Host"), Qt::CTRL | Qt::Key_H, "network"},
                         [this](const LevelChoice& choice) { emit hostRequested(choice); });
    m_watchBest =
        levelAction({"watchBestRun", tr("Best run"), Qt::CTRL | Qt::Key_B, "watch"},
                    [this](const LevelChoice& choice) { emit watchRequested(choice, StoredRun::Best); });
    m_watchLast =
        levelAction({"watchLastRun", tr("Last run"), Qt::CTRL | Qt::Key_R, "watch"},
                    [this](const LevelChoice& choice) { emit watchRequested(choice, StoredRun::Last); });
    m_edit = levelAction({"editChosen", tr("Edit level"), Qt::CTRL | Qt::Key_E, "edit"},
                         [this](const LevelChoice& choice) { emit editRequested(choice); });
    m_share = levelAction({"shareChosen", tr("Share"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, "share"},
                          [this](const LevelChoice& choice) { emit shareRequested(choice); });
    m_cards->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QLayout* HomeScreen::createLevelArea()
{
    addLevelActions();
    m_summary->setObjectName("packSummary");
    m_summary->setWordWrap(true);
    auto* heading = new QGridLayout;
    heading->setContentsMargins(8, 0, 24, 4);
    heading->setVerticalSpacing(0);
    heading->setColumnStretch(0, 1);
    heading->addWidget(m_title, 0, 0);
    for (QAction* action : m_cards->actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "framed");
        heading->addWidget(button, 0, heading->columnCount());
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    heading->addWidget(m_summary, 1, 0, 1, -1);
    m_loadingBar->setRange(0, 0);
    m_loadingBar->setTextVisible(false);
    m_loadingBar->setAccessibleName(tr("Reading the pack…"));
    m_loadingBar->hide();
    auto* loading = new QHBoxLayout;
    loading->setContentsMargins(8, 0, 24, 0);
    loading->addWidget(m_loadingBar);
    auto* area = new QVBoxLayout;
    area->setContentsMargins(20, 22, 4, 0);
    area->setSpacing(8);
    area->addLayout(heading);
    area->addLayout(loading);
    area->addWidget(m_cards);
    return area;
}

LevelChoice HomeScreen::levelToContinue()
{
    if (const std::optional<Bookmark> mark = m_progress->bookmark())
        packWithProgress(*m_library, mark->packPath, *this); // The library then has it at hand.
    return m_library->levelToContinue(*m_progress);
}

void HomeScreen::showPack(const QString& path, int level)
{
    m_progress->reload();
    const LevelChoice next = levelToContinue();
    m_continue->setText(m_progress->bookmark() ? tr("Continue") : tr("Play"));
    const QString nextTitle =
        tr("%1: %2").arg(next.pack.title, next.pack.levels[next.index].title(next.index));
    m_continueLevel->setText(
        fontMetrics().elidedText(nextTitle, Qt::ElideMiddle, sideBarWidth - 2 * sideBarMargin));

    m_shelf->fill(*m_library, m_settings->recentFiles(), path.isEmpty() ? next.pack.path : path);
    showChosenPack(path.isEmpty() ? next.index : level);
    if (path.isEmpty())
        m_continue->setFocus();
    else
        m_cards->setFocus();
}

void HomeScreen::setUnsavedWork(bool hasUnsavedWork)
{
    m_editor->setText(hasUnsavedWork ? tr("Editor: unsaved work") : tr("Level editor"));
    m_editor->setIcon(namedIcon(hasUnsavedWork ? "warning" : "edit"));
}

void HomeScreen::showChosenPack(int level)
{
    const QString path = m_shelf->currentPath();
    m_wantedLevel = level;
    m_loader.cancel();
    if (m_library->isAtHand(path)) {
        showLevels(m_library->pack(path));
        return;
    }
    m_title->setText(Library::titleOf(path));
    m_summary->setText(tr("Reading the pack…"));
    m_cards->setPack({}, 0);
    m_loadingBar->show();
    m_loader.load(path);
}

void HomeScreen::showLevels(const ListedPack& pack)
{
    m_loadingBar->hide();
    const int gold = pack.goldMedals(*m_progress);
    QString summary =
        tr("%1 of %n level(s) won", nullptr, pack.levelsToWin()).arg(pack.levelsWon(*m_progress));
    if (gold > 0)
        summary += "  ·  " + tr("%n gold medal(s)", nullptr, gold);
    if (!pack.author().isEmpty())
        summary.prepend(tr("By %1").arg(pack.author().left(80)) + "  ·  ");
    m_title->setText(pack.title);
    m_summary->setText(pack.error.isEmpty() ? summary : pack.error);
    m_cards->setPack(pack, m_wantedLevel);
    setScenery(pack.levels.value(0));
}

std::optional<LevelChoice> HomeScreen::currentChoice() const
{
    const QModelIndex current = m_cards->currentIndex();
    return current.isValid() ? std::optional(LevelChoice{m_cards->pack(), current.row()}) : std::nullopt;
}

void HomeScreen::updateLevelActions()
{
    const QString id = m_cards->pack().ids.value(m_cards->currentIndex().row());
    const GameKind* kind = findKind(m_cards->pack().levels.value(m_cards->currentIndex().row()));
    m_host->setVisible(kind && kind->mostPlayers > 1);
    m_keep->setVisible(m_cards->pack().isShared &&
                       QFileInfo(m_cards->pack().path).dir() != QDir(m_progress->folders().levels()));
    m_edit->setEnabled(!id.isEmpty());
    m_share->setEnabled(!id.isEmpty());
    m_watchBest->setEnabled(m_progress->hasRun(id, StoredRun::Best));
    m_watchLast->setEnabled(m_progress->hasRun(id, StoredRun::Last));
}

} // namespace tilecade
