#include "online/host_choices.h"

#include "contract/shared_options.h"
#include "ui/stepper.h"

#include <QVBoxLayout>

namespace tilecade {

HostChoices::HostChoices(Settings& settings)
    : m_settings(&settings), m_games(new Stepper("lobbyGame")), m_levels(new Stepper("lobbyLevel")),
      m_bots(new Stepper("lobbyBots", tr("Bots")))
{
    m_games->setAccessibleName(tr("Game"));
    m_levels->setAccessibleName(tr("Level"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (Stepper* stepper : {m_games, m_levels, m_bots})
        column->addWidget(stepper);

    connect(m_games, &QComboBox::activated, this, [this] {
        listLevelsOf(m_games->currentData().toString());
        emit levelChosen(m_levels->currentData().toInt());
    });
    connect(m_levels, &QComboBox::activated, this,
            [this] { emit levelChosen(m_levels->currentData().toInt()); });
    connect(m_bots, &QComboBox::activated, this, &HostChoices::botsChosen);
}

void HostChoices::offerLevels(const QList<LevelOffer::Entry>& levels, int chosen)
{
    m_offered = levels;
    setHidden(levels.isEmpty());
    m_games->clear();
    for (const GameKind* kind : gameKinds()) {
        if (std::ranges::any_of(
                levels, [kind](const LevelOffer::Entry& entry) { return entry.level.game() == kind->id; }))
            m_games->addItem(kind->name.text(), kind->id);
    }
    const QString game = levels.value(chosen).level.game();
    m_games->setCurrentIndex(m_games->findData(game));
    m_games->setHidden(m_games->count() < 2);
    listLevelsOf(game);
    m_levels->setCurrentIndex(m_levels->findData(chosen));
}

void HostChoices::listLevelsOf(const QString& game)
{
    m_levels->clear();
    for (int index = 0; index < m_offered.size(); ++index) {
        if (m_offered[index].level.game() == game)
            m_levels->addItem(m_offered[index].title, index);
    }
}

void HostChoices::showLevel(const LevelSchema& level, int seats)
{
    const GameKind* kind = isBattle(level) ? &findKind(level)->inNewestFormat() : nullptr;
    m_bots->setVisible(kind != nullptr);
    m_bots->clear();
    for (int count = 0; count < seats; ++count)
        m_bots->addItem(count == 0 ? tr("None") : tr("Up to %1").arg(count));
    m_bots->setCurrentIndex(std::min(shared_options::bots.in(level), m_bots->count() - 1));

    if (std::exchange(m_battleKind, kind) != kind) {
        qDeleteAll(std::exchange(m_battleChoices, {}));
        for (const BattleChoice& choice : kind ? kind->battleChoices : QList<BattleChoice>()) {
            Stepper* stepper = m_battleChoices.emplace_back(new Stepper(choice.key, choice.label.text()));
            for (const Phrase& answer : choice.answers)
                stepper->addItem(answer.text());
            connect(stepper, &QComboBox::activated, this, [this, choice](int answer) {
                m_settings->setAnswerTo(choice, answer);
                emit battleChanged();
            });
            layout()->addWidget(stepper);
        }
    }
    QWidget* previous = m_bots;
    for (qsizetype index = 0; kind && index < m_battleChoices.size(); ++index) {
        m_battleChoices[index]->setCurrentIndex(m_settings->answerTo(kind->battleChoices[index]));
        setTabOrder(std::exchange(previous, m_battleChoices[index]), m_battleChoices[index]);
    }
}

} // namespace tilecade
