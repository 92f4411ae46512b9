#include "games/snake/snake_menu.h"

#include "play/arcade_panel.h"
#include "play/pictures.h"
#include "snake/snake_board.h"
#include "snake/snake_kind.h"
#include "snake/snake_options.h"
#include "storage/key_texts.h"
#include "ui/stepper.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace tilecade {
namespace {

constexpr QSize snakeChoiceSize(360, 250);

bool isFreePlay(const LevelSchema& level)
{
    return level.rows.height() == 0;
}

QList<std::pair<QString, int>> oneToTen()
{
    QList<std::pair<QString, int>> numbers;
    for (int number = 1; number <= 10; ++number)
        numbers.append({QString::number(number), number});
    return numbers;
}

} // namespace

SnakeMenu::SnakeMenu(const MenuContext& context)
    : GameMenu(context), m_levels(new Stepper("snakeLevel")), m_picture(plainLabel())
{

    m_levels->setAccessibleName(tr("Level"));
    m_levels->setFixedWidth(snakeChoiceSize.width());
    m_freePlay = createFreePlayForm();
    m_freePlay->setFixedWidth(snakeChoiceSize.width());
    m_picture->setFixedSize(snakeChoiceSize);
    auto* choices = new QVBoxLayout;
    choices->addWidget(m_levels);
    choices->addWidget(m_freePlay);
    choices->addWidget(m_picture);
    m_respawnInLevels =
        addStoredBox(*choices, "respawnInLevels", tr("Start again at once after a crash"), false);
    choices->addStretch();
    columns().addWidget(createRules());
    columns().addLayout(choices);
    m_start = addButton("startSnake", tr("Start game"), "primary");
    connect(m_start, &QPushButton::clicked, this, &SnakeMenu::start);
    connect(m_levels, &QComboBox::activated, this, [this] {
        m_choice.index = m_levels->currentData().toInt();
        showChosenLevel();
    });
}

bool SnakeMenu::isNeededFor(const LevelSchema& level)
{
    return level.game() == snakeKind().id;
}

QWidget* SnakeMenu::createRules()
{
    auto* page = new QWidget;
    page->setFixedSize(416, 310); // Wrapping labels would ask for far more.
    auto* rules = new QGridLayout(page);
    rules->setContentsMargins({});
    rules->setVerticalSpacing(2);
    rules->setHorizontalSpacing(14);
    rules->setColumnStretch(1, 1);
    const LevelSchema sample = snakeKind().starterLevel();
    const auto addText = [rules](const QString& text, const char* role, int row, int column) {
        QLabel* label = plainLabel(text, role);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignLeft |
                            (QByteArrayView(role) == "strong" ? Qt::AlignBottom : Qt::AlignTop));
        rules->addWidget(label, row, column, 1, -1);
        return label;
    };
    m_steering = addText({}, nullptr, 0, 0);
    m_steering->setObjectName("snakeSteering");
    for (const SymbolInfo& info : snakeKind().symbols) {
        if (info.role != SymbolRole::Actor)
            continue;
        QLabel* picture = plainLabel();
        picture->setPixmap(tallyPixmap(sample, themes(), {SymbolGrid({1, 1}, info.symbol)}, {50, 50}));
        const int row = rules->rowCount();
        rules->addWidget(picture, row, 0, 2, 1);
        addText(info.name.text(), "strong", row, 1);
        addText(info.description.text(), "muted", row + 1, 1);
    }
    return page;
}

QWidget* SnakeMenu::createFreePlayForm()
{
    auto* page = new QWidget;
    auto* form = new QVBoxLayout(page);
    form->setContentsMargins({});
    form->setSpacing(6);
    QList<std::pair<QString, int>> sizes;
    for (const int size : snake::worldSizes)
        sizes.append({tr("%1 × %1").arg(size), size});
    addList(*form, snake::options::size, tr("World"), sizes, 25);
    addList(*form, snake::options::difficulty, tr("Difficulty"),
            {{tr("Peaceful"), 0}, {tr("Easy"), 1}, {tr("Medium"), 2}, {tr("Hard"), 3}, {tr("Expert"), 4}}, 1);
    addList(*form, snake::options::speed, tr("Speed"), oneToTen(), 5);
    addList(*form, snake::options::apples, tr("Apples"), oneToTen(), 3);
    addSwitch(*form, snake::options::specialApples, tr("Special apples"));
    addSwitch(*form, snake::options::borders, tr("Borders"));
    m_respawn = addStoredBox(*form, "respawn", tr("Start again at once after a crash"));
    return page;
}

void SnakeMenu::addList(QVBoxLayout& form, const Option<int>& option, const QString& label,
                        const QList<std::pair<QString, int>>& items, int usual)
{
    const QString key = "snake/" + option.spec().key;
    auto* list = new Stepper(option.spec().key, label);
    for (const auto& [text, value] : items)
        list->addItem(text, value);
    const int stored = list->findData(store().value(key, usual).toInt());
    list->setCurrentIndex(stored >= 0 ? stored : list->findData(usual));
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, list, key] { store().setValue(key, list->currentData()); });
    form.addWidget(list);
    m_lists.append({&option, list});
}

void SnakeMenu::addSwitch(QVBoxLayout& form, const Option<bool>& option, const QString& label)
{
    m_switches.append({&option, addStoredBox(form, option.spec().key, label)});
}

QCheckBox* SnakeMenu::addStoredBox(QVBoxLayout& form, const QString& name, const QString& label, bool usual)
{
    const QString key = "snake/" + name;
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(store().value(key, usual).toBool());
    connect(box, &QCheckBox::toggled, this, [this, key](bool isOn) { store().setValue(key, isOn); });
    form.addWidget(box);
    return box;
}

void SnakeMenu::open(const LevelChoice& choice)
{
    m_choice = choice;
    m_levels->clear();
    for (int index = 0; index < choice.pack.levels.size(); ++index) {
        if (const LevelSchema& level = choice.pack.levels[index]; isNeededFor(level))
            m_levels->addItem(level.title(index), index);
    }
    m_levels->setCurrentIndex(m_levels->findData(choice.index));
    showChosenLevel();
    m_start->setFocus();
}

void SnakeMenu::showChosenLevel()
{
    const LevelSchema& level = m_choice.pack.levels.at(m_choice.index);
    showKeys();
    setScenery(level);
    m_picture->setPixmap(thumbnailPixmap(level, themes(), snakeChoiceSize));
    m_picture->setHidden(isFreePlay(level));
    m_respawnInLevels->setHidden(isFreePlay(level));
    m_freePlay->setVisible(isFreePlay(level));
}

void SnakeMenu::showKeys()
{
    const KeyBindings keys = settings().keyBindings();
    setHeading(snakeKind().name.text(),
               hintWithBoundKeys(m_choice.pack.levels.value(m_choice.index).hint(), keys));
    m_steering->setText(
        tr("Steer with %1 or a swipe, and grow as long as you can. A wall, the border or your "
           "own body ends the round.")
            .arg(keys.describeDirections(0)));
}

void SnakeMenu::start()
{
    GameScreen::Setup setup{m_choice.pack.levels.at(m_choice.index), {}};
    setup.bestScore = 0; // Snake shows the best since its menu was left.
    setup.respawns = (isFreePlay(setup.level) ? m_respawn : m_respawnInLevels)->isChecked();
    if (isFreePlay(setup.level)) {
        for (const auto& [option, list] : std::as_const(m_lists))
            option->set(setup.level, list->currentData().toInt());
        for (const auto& [option, box] : std::as_const(m_switches))
            option->set(setup.level, box->isChecked());
    }
    emit playRequested(m_choice, setup);
}

} // namespace tilecade
