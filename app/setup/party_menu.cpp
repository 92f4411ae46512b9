#include "setup/party_menu.h"

#include "contract/registry.h"
#include "contract/shared_options.h"
#include "home/level_checks.h"
#include "play/pictures.h"
#include "play/seat_row.h"
#include "play/standing_card.h"
#include "ui/stepper.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

constexpr QSize partyPictureSize(330, 300);

PartyMenu::PartyMenu(const MenuContext& context)
    : GameMenu(context), m_checks(&context.checks), m_form(new QVBoxLayout),
      m_levels(new Stepper("partyLevel")), m_picture(plainLabel()), m_seats(new QGridLayout)
{
    m_form->setSpacing(5);
    m_levels->setAccessibleName(tr("Level"));
    m_levels->setFixedWidth(partyPictureSize.width());
    m_picture->setFixedSize(partyPictureSize);
    m_players = addList("players", tr("Players here"));
    m_seats->setSpacing(2);

    auto* left = new QVBoxLayout;
    left->addWidget(m_levels);
    left->addWidget(m_picture);
    auto* right = new QVBoxLayout;
    right->addLayout(m_form);
    right->addLayout(m_seats);
    right->addStretch(1);
    left->addStretch();
    left->setSpacing(8);
    right->setSpacing(8);
    columns().addLayout(left);
    columns().addLayout(right, 1);

    m_start = addButton("startParty", tr("Start game"), "primary");
    connect(m_start, &QPushButton::clicked, this, &PartyMenu::start);
    QPushButton* host = addButton("hostParty", tr("Host over the network…"));
    host->setIcon(namedIcon("network"));
    host->setShortcut(Qt::CTRL | Qt::Key_H);
    connect(host, &QPushButton::clicked, this, [this] { emit hostRequested(m_choice, chosenLevel()); });
    connect(m_levels, &QComboBox::activated, this, [this] {
        m_choice.index = m_levels->currentData().toInt();
        showChosenLevel();
    });
}

QComboBox* PartyMenu::addList(const QString& name, const QString& label)
{
    auto* list = new Stepper(name, label);
    m_form->addWidget(list);
    connect(list, &QComboBox::activated, this, [this, list] {
        if (list == m_players) {
            settings().setPlayersOf(listedLevel().game(), players());
            offerChoices(listedLevel());
        }
        showSeats();
    });
    return list;
}

void PartyMenu::fill(QComboBox& list, const Choices& choices, const QVariant& wanted)
{
    list.clear();
    for (const auto& [text, value] : choices)
        list.addItem(text, value);
    const int found = list.findData(wanted);
    list.setCurrentIndex(found >= 0 ? found : list.count() - 1);
}

int PartyMenu::players() const
{
    return m_players->currentData().toInt();
}

int PartyMenu::usualPlayers() const
{
    return settings().playersOf(listedLevel().game());
}

void PartyMenu::open(const LevelChoice& choice)
{
    m_choice = choice;
    Choices levels;
    for (int index = 0; index < choice.pack.levels.size(); ++index) {
        if (const LevelSchema& level = choice.pack.levels[index];
            index == choice.index || (lists(level) && m_checks->isPlayable(choice.pack, index)))
            levels.append({level.title(index), index});
    }
    fill(*m_levels, levels, choice.index);
    showChosenLevel();
    m_start->setFocus();
}

void PartyMenu::showChosenLevel()
{
    const LevelSchema& level = listedLevel();
    setHeading(findKind(level)->name.text(), level.hint());
    setScenery(level);
    m_picture->setPixmap(thumbnailPixmap(level, themes(), partyPictureSize));

    Choices counts;
    for (int count = fewestPlayers(level); count <= seatsOf(level); ++count)
        counts.append({QString::number(count), count});
    fill(*m_players, counts, std::max(usualPlayers(), fewestPlayers(level)));
    offerChoices(level);
    showSeats();
}

LevelSchema PartyMenu::chosenLevel() const
{
    LevelSchema level = listedLevel();
    applyChoices(level);
    return level;
}

void PartyMenu::showSeats()
{
    qDeleteAll(std::exchange(m_seatRows, {}));
    const LevelSchema level = chosenLevel();
    const auto game = startGame(level, 0, players());
    if (!game)
        return;
    // More than two have half a row each, which is too short to say what each key does.
    const int across = players() > 2 ? 2 : 1;
    for (int player = 0; player < players(); ++player) {
        const Standing standing = everyoneIn(**game).at(player);
        auto* row = new SeatRow(level, themes(), standing.portrait, StandingCard::usualName(standing));
        if (across == 1) {
            row->addNote(describeSeat(player));
            row->addKeys(*findKind(level), settings().keyBindings(), player);
        } else {
            row->addNote(settings().keyBindings().describe(player));
        }
        m_seatRows.append(row);
        m_seats->addWidget(row, player / across, player % across);
    }
}

void PartyMenu::start()
{
    emit playRequested(
        m_choice, {.level = settings().withBattleChoices(chosenLevel()), .title = {}, .players = players()});
}

} // namespace tilecade
