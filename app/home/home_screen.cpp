#include "home/home_screen.h"

#include "contract/registry.h"
#include "home/level_cards.h"
#include "home/pack_shelf.h"
#include "ui/actions.h"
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
                       Progress& progress, Settings& settings, bool (*hasSetUp)(const LevelSchema&))
    : StartPage(themes, library, progress, tr("Level editor")), m_settings(&settings), m_hasSetUp(hasSetUp),
      m_shelf(new PackShelf(progress)), m_cards(new LevelCards(themes, checks, ratings, progress, settings)),

      m_title(elidingLabel("title")), m_summary(plainLabel()), m_loadingBar(new QProgressBar)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createSideBar());
    m_cards->setParent(this); // The tab order needs one window.
    setTabOrder(&continueButton(), m_shelf);
    setTabOrder(m_shelf, m_cards);
    layout->addLayout(createLevelArea(), 1);

    connect(m_shelf, &PackShelf::packChosen, this, [this] { showChosenPack(0); });
    connect(m_shelf, &PackShelf::entered, m_cards, qOverload<>(&QWidget::setFocus));
    connect(m_cards, &LevelCards::leftEdgeReached, m_shelf, qOverload<>(&QWidget::setFocus));
    connect(m_cards, &LevelCards::currentLevelChanged, this, &HomeScreen::updateLevelActions);
    connect(m_cards, &LevelCards::chosen, this, [this](int index) {
        emit playRequested({m_cards->pack(), index});
    });

    connect(&m_loader, &PackLoader::loaded, this, [this](const ListedPack& pack) {
        this->library().keep(pack);
        showLevels(pack);
    });
    addCommand(*this, {"closeList", {}, Qt::Key_Escape}, [this] { emit leaveRequested(); });
}

QWidget* HomeScreen::createSideBar()
{
    auto* bar = new QFrame;
    bar->setObjectName("sideBar");
    bar->setFixedWidth(sideBarWidth);
    QPushButton* door = iconButton("back", tr("All games"));
    door->setObjectName("allGames");
    connect(door, &QPushButton::clicked, this, &HomeScreen::leaveRequested);

    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(sideBarMargin, 14, sideBarMargin, 8);
    column->setSpacing(4);
    column->addWidget(door);
    column->addSpacing(6);
    column->addWidget(&continueButton());
    column->addWidget(&continueLabel());
    column->addWidget(m_shelf, 1);
    column->addWidget(&editorButton());
    column->addLayout(createIconRow());
    return bar;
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
    m_play = levelAction({"playChosen", tr("Play")},
                         [this](const LevelChoice& choice) { emit playRequested(choice); });
    m_setUp = levelAction({"setUpChosen", tr("Set up"), Qt::CTRL | Qt::Key_Return, "settings"},
                          [this](const LevelChoice& choice) { emit setUpRequested(choice); });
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
    m_edit = levelAction({"editChosen", tr("Edit"), Qt::CTRL | Qt::Key_E, "edit"},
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
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 0, 24, 12);
    buttons->setSpacing(5);
    QWidget* previous = m_cards;
    for (QAction* action : m_cards->actions()) {
        auto* button = new QToolButton(this);
        setTabOrder(std::exchange(previous, button), button);
        button->setDefaultAction(action);
        button->setToolButtonStyle(action == m_play ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", action == m_play ? "primary" : "framed");
        buttons->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    buttons->addStretch();
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(8, 0, 24, 4);
    heading->setSpacing(0);
    heading->addWidget(m_title);
    heading->addWidget(m_summary);

    m_loadingBar->setRange(0, 0);
    m_loadingBar->setTextVisible(false);
    m_loadingBar->setAccessibleName(tr("Reading the pack…"));
    m_loadingBar->hide();
    auto* loading = new QHBoxLayout;
    loading->setContentsMargins(8, 0, 24, 0);
    loading->addWidget(m_loadingBar);
    auto* area = new QVBoxLayout;
    area->setContentsMargins(20, 14, 4, 0);
    area->setSpacing(8);
    area->addLayout(heading);
    area->addLayout(loading);
    area->addWidget(m_cards);
    area->addLayout(buttons);
    return area;
}

void HomeScreen::showPack(const QString& path, int level)
{
    const LevelChoice next = refreshContinue();
    m_shelf->fill(library(), m_settings->recentFiles(), path.isEmpty() ? next.pack.path : path);
    showChosenPack(path.isEmpty() ? next.index : level);
    if (path.isEmpty())
        continueButton().setFocus();
    else
        m_cards->setFocus();
}

void HomeScreen::showChosenPack(int level)
{
    const QString path = m_shelf->currentPath();
    m_wantedLevel = level;
    m_loader.cancel();
    if (library().isAtHand(path)) {
        showLevels(library().pack(path));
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
    const int gold = pack.goldMedals(progress());
    QString summary =
        tr("%1 of %n level(s) won", nullptr, pack.levelsToWin()).arg(pack.levelsWon(progress()));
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
                       QFileInfo(m_cards->pack().path).dir() != QDir(progress().folders().levels()));
    m_play->setEnabled(!id.isEmpty());
    m_setUp->setVisible(!id.isEmpty() && m_hasSetUp(m_cards->pack().levels[m_cards->currentIndex().row()]));
    m_edit->setEnabled(!id.isEmpty());
    m_share->setEnabled(!id.isEmpty());
    m_watchBest->setVisible(progress().hasRun(id, StoredRun::Best));
    m_watchLast->setVisible(progress().hasRun(id, StoredRun::Last));
}

} // namespace tilecade
