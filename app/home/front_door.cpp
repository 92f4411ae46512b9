#include "home/front_door.h"

#include "contract/registry.h"
#include "gamepad/neighbour.h"
#include "home/game_tile.h"
#include "ui/svg_icon.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

/// Keeps the tiles' shape on a large screen.
constexpr QSize largestTiles(1500, 520);

FrontDoor::FrontDoor(ThemeLibrary& themes, Library& library, Progress& progress, const Settings& settings)
    : StartPage(themes, library, progress, tr("Make a level")), m_settings(&settings)
{
    QLabel* logo = plainLabel();
    logo->setObjectName("logo");
    logo->setPixmap(svgIcon(":/art/logo.svg").pixmap(QSize(304, 80), devicePixelRatioF()));
    auto* icons = new QWidget;
    icons->setAttribute(Qt::WA_StyledBackground);
    icons->setProperty("role", "plate");
    icons->setLayout(createIconRow());
    icons->layout()->setContentsMargins(10, 4, 10, 4);
    icons->layout()->setSpacing(6);
    auto* top = new QHBoxLayout;
    top->addWidget(logo);
    top->addStretch();
    top->addWidget(icons, 0, Qt::AlignVCenter);

    auto* tiles = new QWidget;
    tiles->setMaximumHeight(largestTiles.height());
    tiles->setLayout(createTiles());
    auto* content = new QWidget;
    content->setMaximumWidth(largestTiles.width());
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addStretch();
    column->addLayout(top);
    column->addWidget(tiles, 1);
    column->addLayout(createButtons());
    column->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(28, 14, 28, 18);
    layout->addWidget(content);

    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->installEventFilter(this);
}

QLayout* FrontDoor::createTiles()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->setRowStretch(0, 1);
    for (const GameKind* kind : gameKinds()) {
        if (kind->packs.isEmpty())
            continue;
        const auto column = static_cast<int>(m_tiles.size());
        m_tiles.append(new GameTile(*kind, themes().style()));
        QPushButton* levels = iconButton("grid", tr("Levels"));
        levels->setObjectName("levels-" + kind->id);
        levels->setAccessibleDescription(kind->name.text());
        grid->addWidget(m_tiles.last(), 0, column);
        grid->addWidget(levels, 1, column);
        grid->setColumnStretch(column, 1);
        connect(m_tiles.last(), &GameTile::clicked, this, [this, kind] {
            if (const std::optional<LevelChoice> choice = levelOf(*kind))
                emit playRequested(*choice);
        });
        connect(levels, &QPushButton::clicked, this, [this, kind] { emit listRequested(levelOf(*kind)); });
    }
    return grid;
}

QLayout* FrontDoor::createButtons()
{
    QPushButton* friends = iconButton("two-players", tr("Play with friends"));
    friends->setObjectName("friends");
    connect(friends, &QPushButton::clicked, this, &StartPage::friendsRequested);
    QPushButton* list = iconButton("open", tr("All levels"));
    list->setObjectName("allLevels");
    connect(list, &QPushButton::clicked, this, [this] { emit listRequested(std::nullopt); });

    continueButton().setProperty("role", "continue");
    continueLabel().setProperty("role", "onAccent");
    auto* inside = new QVBoxLayout(&continueButton());
    inside->setContentsMargins(12, 0, 12, 6);
    inside->addWidget(&continueLabel(), 0, Qt::AlignBottom);

    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(&continueButton(), 4);
    for (QPushButton* button : {friends, &editorButton(), list}) {
        button->setProperty("role", "large");
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        row->addWidget(button, 3);
    }
    return row;
}

std::optional<LevelChoice> FrontDoor::levelOf(const GameKind& kind) const
{
    return library().levelToPlay(kind, progress(), m_settings->lastLevelOf(kind.id));
}

void FrontDoor::open()
{
    refreshContinue();
    for (GameTile* tile : std::as_const(m_tiles)) {
        int won = 0;
        int levels = 0;
        for (const QString& path : Library::pathsOf(tile->kind())) {
            const ListedPack pack = library().pack(path);
            won += pack.levelsWon(progress());
            levels += pack.levelsToWin();
        }
        tile->setProgress(won, levels);
    }
    continueButton().setFocus();
}

// The arrow keys go by where the buttons are, as a gamepad does.
bool FrontDoor::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    const QPoint step =
        std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}.at(key - Qt::Key_Left);
    if (QWidget* neighbour = neighbourOf(*static_cast<QWidget*>(watched), step))
        neighbour->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace tilecade
