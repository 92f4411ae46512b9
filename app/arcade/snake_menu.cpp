#include "arcade/snake_menu.h"

#include "play/arcade_panel.h"

#include "play/pictures.h"
#include "snake/snake_board.h"
#include "snake/snake_kind.h"
#include "storage/key_texts.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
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

SnakeMenu::SnakeMenu(ThemeLibrary& themes, Settings& settings)
    : GameMenu(themes), m_settings(&settings), m_levels(new QComboBox), m_picture(plainLabel())
{
    m_levels->setObjectName("snakeLevel");
    m_levels->setAccessibleName(tr("Level"));
    m_levels->setFixedWidth(snakeChoiceSize.width());
    m_freePlay = createFreePlayForm();
    m_freePlay->setFixedSize(snakeChoiceSize);
    m_picture->setFixedSize(snakeChoiceSize);
    auto* choices = new QVBoxLayout;
    choices->addWidget(m_levels);
    choices->addWidget(m_freePlay);
    choices->addWidget(m_picture);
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
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 8, 0, 0);
    form->setSpacing(9);
    QList<std::pair<QString, int>> sizes;
    for (const int size : snake::worldSizes)
        sizes.append({tr("%1 × %1").arg(size), size});
    addList(*form, "size", tr("World"), sizes, 25);
    addList(*form, "difficulty", tr("Difficulty"),
            {{tr("Peaceful"), 0}, {tr("Easy"), 1}, {tr("Medium"), 2}, {tr("Hard"), 3}, {tr("Expert"), 4}}, 1);
    addList(*form, "speed", tr("Speed"), oneToTen(), 5);
    addList(*form, "apples", tr("Apples"), oneToTen(), 3);
    addSwitch(*form, "specialApples", tr("Special apples"));
    addSwitch(*form, "borders", tr("Borders"));
    addSwitch(*form, "respawn", tr("Start again at once after a crash"));
    return page;
}

void SnakeMenu::addList(QFormLayout& form, const QString& key, const QString& label,
                        const QList<std::pair<QString, int>>& items, int usual)
{
    auto* list = new QComboBox;
    list->setObjectName(key);
    for (const auto& [text, value] : items)
        list->addItem(text, value);
    const int stored = list->findData(m_settings->store().value("snake/" + key, usual).toInt());
    list->setCurrentIndex(stored >= 0 ? stored : list->findData(usual));
    m_values[key] = list->currentData().toInt();
    connect(list, &QComboBox::currentIndexChanged, this, [this, list, key] {
        m_values[key] = list->currentData().toInt();
        m_settings->store().setValue("snake/" + key, list->currentData());
    });
    form.addRow(label, list);
}

void SnakeMenu::addSwitch(QFormLayout& form, const QString& key, const QString& label)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(key);
    box->setChecked(m_settings->store().value("snake/" + key, true).toBool());
    m_values[key] = box->isChecked();
    connect(box, &QCheckBox::toggled, this, [this, key](bool isOn) {
        m_values[key] = isOn;
        m_settings->store().setValue("snake/" + key, isOn);
    });
    form.addRow(box);
}

void SnakeMenu::open(const LevelChoice& choice)
{
    m_choice = choice;
    m_levels->clear();
    for (int index = 0; index < choice.pack.levels.size(); ++index) {
        if (const LevelSchema& level = choice.pack.levels[index]; level.game() == snakeKind().id)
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
    m_freePlay->setVisible(isFreePlay(level));
}

void SnakeMenu::showKeys()
{
    const KeyBindings keys = m_settings->keyBindings();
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
    if (isFreePlay(setup.level)) {
        setup.respawns = m_values.value("respawn").toBool();
        for (const OptionSpec& spec : snakeKind().options) {
            if (m_values.contains(spec.key))
                setup.level.setOption(spec.key, m_values.value(spec.key));
        }
    }
    emit playRequested(m_choice, setup);
}

} // namespace tilecade
