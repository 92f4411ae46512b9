#include "online/friends_page.h"

#include "contract/registry.h"
#include "online/discovery_settings.h"
#include "play/pictures.h"
#include "ui/widgets.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tilecade {

namespace {

/// The first built-in level of a game that seats two: a battle, if it has any.
std::optional<LevelChoice> firstLevelForFriends(const GameKind& kind, Library& library)
{
    for (const QString& path : kind.mostPlayers > 1 ? Library::pathsOf(kind) : QStringList()) {
        const LevelChoice choice{library.pack(path), 0};
        if (!choice.pack.levels.isEmpty() &&
            (kind.takesBots ? isBattle(choice.level()) : seatsOf(choice.level()) > 1))
            return choice;
    }
    return std::nullopt;
}

} // namespace

FriendsPage::FriendsPage(ThemeLibrary& themes, Library& library, Settings& settings)
    : CardPage(themes), m_settings(&settings), m_list(new QListWidget), m_searching(plainLabel({}, "muted"))
{
    setHeading(tr("Play with friends"), tr("Share one keyboard, or play each at your own computer."));
    nameWayOut(tr("Back"));
    auto* games = new QGridLayout;
    games->setHorizontalSpacing(14);
    for (const GameKind* kind : gameKinds()) {
        if (const std::optional<LevelChoice> choice = firstLevelForFriends(*kind, library))
            addGame(*games, *choice);
    }

    m_list->setObjectName("nearbyGames");
    m_list->setAccessibleName(tr("Games near you"));
    m_list->setFixedWidth(360);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setCursor(Qt::PointingHandCursor);
    m_searching->setWordWrap(true);
    m_searching->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_searching);
    auto* nearby = new QVBoxLayout;
    nearby->addWidget(plainLabel(tr("Games near you"), "hud"));
    nearby->addWidget(m_list);
    columns().addLayout(games, 1);
    columns().addLayout(nearby);

    const auto join = [this](const QModelIndex& index) {
        if (m_finder) // Some styles report a click as an activation too.
            emit joinRequested(m_finder->games().at(index.row()));
    };
    connect(m_list, &QListWidget::clicked, this, join);
    connect(m_list, &QListWidget::activated, this, join);
    connect(addButton("joinByAddress", tr("Join by address or room…")), &QPushButton::clicked, this,
            [this] { emit joinRequested(std::nullopt); });
}

void FriendsPage::addGame(QGridLayout& grid, const LevelChoice& choice)
{
    const GameKind& kind = *findKind(choice.level());
    QLabel* picture = plainLabel();
    picture->setPixmap(thumbnailPixmap(choice.level(), themes(), {170, 136}));
    QPushButton* here = iconButton("two-players", tr("On this computer"));
    here->setObjectName("here-" + kind.id);
    QPushButton* host = iconButton("network", tr("Host a game"));
    host->setObjectName("host-" + kind.id);
    connect(here, &QPushButton::clicked, this, [this, choice] { emit setUpRequested(choice); });
    connect(host, &QPushButton::clicked, this, [this, choice] { emit hostRequested(choice); });

    auto* ways = new QVBoxLayout;
    ways->setSpacing(4);
    ways->addWidget(plainLabel(kind.name.text(), "hud"));
    ways->addWidget(plainLabel(tr("Up to %n player(s)", nullptr, kind.mostPlayers), "muted"));
    ways->addWidget(here);
    ways->addWidget(host);
    const int row = grid.rowCount();
    grid.addWidget(picture, row, 0);
    grid.addLayout(ways, row, 1);
    grid.setColumnStretch(1, 1);
    setScenery(choice.level());
}

void FriendsPage::showEvent(QShowEvent* /*event*/)
{
    m_finder = std::make_unique<net::GameFinder>(discoveryChannelIn(m_settings->store()));
    connect(m_finder.get(), &net::GameFinder::changed, this, &FriendsPage::showGames);
    showGames();
    m_list->setFocus();
}

void FriendsPage::hideEvent(QHideEvent* /*event*/)
{
    m_finder.reset();
}

QString FriendsPage::describe(const net::NearbyGame& game)
{
    const net::Announcement& heard = game.announcement;
    const auto kind = std::ranges::find(gameKinds(), heard.game, &GameKind::id);
    QStringList facts{tr("%1 of %2 players").arg(heard.players).arg(heard.seats)};
    if (heard.protocol != net::protocolVersion || heard.release != QCoreApplication::applicationVersion())
        facts = QStringList{tr("Another version of Tilecade")};
    else if (heard.isPlaying)
        facts.append(tr("Playing"));
    const QString level = QCoreApplication::translate("Levels", qUtf8Printable(heard.levelName)).simplified();
    if (!level.isEmpty())
        facts.append(level);
    return tr("%1: %2").arg(heard.hostName,
                            kind == gameKinds().end() ? heard.game.simplified() : (*kind)->name.text()) +
           QChar::LineSeparator + facts.join(u"  ·  ");
}

void FriendsPage::showGames()
{
    const int current = m_list->currentRow();
    m_list->clear();
    for (const net::NearbyGame& game : m_finder->games()) {
        auto* item = new QListWidgetItem(namedIcon(game.announcement.hasPassword ? "padlock" : "network"),
                                         describe(game), m_list);
        item->setToolTip(plainToolTip(game.address));
    }
    m_list->setCurrentRow(std::min(std::max(0, current), m_list->count() - 1));
    m_searching->setText(
        m_finder->isListening()
            ? tr("Looking…\nA game shows up here as soon as somebody on your network hosts one.")
            : tr("Another program has UDP port %1, so no games can be found. Join by address.")
                  .arg(discoveryChannelIn(m_settings->store()).port));
    m_searching->setVisible(m_list->count() == 0);
}

} // namespace tilecade
