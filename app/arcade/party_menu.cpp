#include "arcade/party_menu.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/shared_options.h"
#include "play/pictures.h"
#include "play/standing_card.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

constexpr QSize partyPictureSize(400, 290);

PartyMenu::PartyMenu(ThemeLibrary& themes, Settings& settings)
    : GameMenu(themes), m_settings(&settings), m_form(new QFormLayout), m_levels(new QComboBox),
      m_picture(plainLabel()), m_seats(new QVBoxLayout)
{
    m_levels->setObjectName("partyLevel");
    m_levels->setAccessibleName(tr("Level"));
    m_levels->setFixedWidth(partyPictureSize.width());
    m_picture->setFixedSize(partyPictureSize);
    m_players = addList("players", tr("Players here"));
    m_seats->setSpacing(4);

    auto* left = new QVBoxLayout;
    left->addWidget(m_levels);
    left->addWidget(m_picture);
    auto* right = new QVBoxLayout;
    right->addLayout(m_form);
    right->addSpacing(8);
    right->addLayout(m_seats);
    right->addStretch(1);
    left->setSpacing(10);
    right->setSpacing(10);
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

QComboBox* PartyMenu::addList(const char* name, const QString& label)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    m_form->addRow(label, list);
    connect(list, &QComboBox::activated, this, [this, list] {
        if (list == m_players) {
            store().setValue("players/" + listedLevel().game(), players());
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
    return store().value("players/" + listedLevel().game(), 1).toInt();
}

void PartyMenu::open(const LevelChoice& choice)
{
    m_choice = choice;
    Choices levels;
    for (int index = 0; index < choice.pack.levels.size(); ++index) {
        if (const LevelSchema& level = choice.pack.levels[index];
            index == choice.index || (lists(level) && !firstError(checkLevel(level))))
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
    fill(*m_players, counts, usualPlayers());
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
    const QList<Standing> several = (*game)->standings();
    for (const Standing& standing :
         several.isEmpty() ? QList<Standing>{{(*game)->avatar(0), 0, false, {}}} : several) {
        QLabel* portrait = plainLabel();
        portrait->setPixmap(portraitPixmap(level, themes(), standing.portrait, 44));
        m_seatRows.append(new QWidget);
        auto* row = new QHBoxLayout(m_seatRows.last());
        row->setContentsMargins({});
        row->setSpacing(12);
        row->addWidget(portrait);
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(plainLabel(StandingCard::usualName(standing), "strong"));
        if (const QString about = standing.player ? describeSeat(*standing.player) : QString();
            !about.isEmpty()) {
            QLabel* line = plainLabel(about, "muted");
            line->setWordWrap(true);
            words->addWidget(line);
        }
        row->addLayout(words, 1);
        if (standing.player)
            row->addWidget(plainLabel(m_settings->keyBindings().describe(*standing.player), "keys"), 0,
                           Qt::AlignVCenter);
        m_seats->addWidget(m_seatRows.last());
    }
}

void PartyMenu::start()
{
    store().setValue("players/" + listedLevel().game(), players());
    emit playRequested(m_choice, {.level = chosenLevel(), .title = {}, .players = players()});
}

} // namespace tilecade
