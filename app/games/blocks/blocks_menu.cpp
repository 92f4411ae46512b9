#include "games/blocks/blocks_menu.h"

#include "blocks/blocks_game.h"
#include "blocks/blocks_kind.h"
#include "blocks/blocks_options.h"
#include "play/arcade_panel.h"
#include "play/pictures.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

namespace tilecade {

constexpr QSize figurePictureSize(72, 72);
constexpr int figuresAcross = 8;

BlocksMenu::BlocksMenu(const MenuContext& context)
    : GameMenu(context), m_name(new QLineEdit), m_shelf(new QScrollArea), m_reason(plainLabel({}, "strong")),
      m_picking(new QWidget)
{
    m_name->setObjectName("playerName");
    m_name->setAccessibleName(tr("Your name"));
    m_name->setMaxLength(20);
    m_name->setFixedWidth(280);
    m_reason->setObjectName("reason");
    m_shelf->setObjectName("figureShelf");
    m_shelf->setFrameShape(QFrame::NoFrame);
    m_shelf->setFocusPolicy(Qt::NoFocus);
    m_shelf->setWidgetResizable(true);
    m_shelf->setFixedHeight(figurePictureSize.height() + 34);
    auto* places = new QHBoxLayout;
    for (int place = 0; place < blocks::openingLength; ++place) {
        m_places.append(
            figureButton("place" + QString::number(place), tr("Take back pick %1").arg(place + 1)));
        places->addWidget(m_places.last());
        connect(m_places.last(), &QToolButton::clicked, this, [this, place] {
            m_picked.removeAt(place);
            refresh();
        });
    }
    places->addSpacing(14);
    places->addWidget(m_reason, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Your name"), "strong"));
    column->addWidget(m_name);
    column->addSpacing(6);
    column->addWidget(m_picking);
    auto* picking = new QVBoxLayout(m_picking);
    picking->setContentsMargins({});
    picking->addWidget(plainLabel(tr("Pick the four figures that fall first"), "strong"));
    picking->addWidget(m_shelf);
    picking->addWidget(plainLabel(tr("They fall in this order. Click one to take it back."), "muted"));
    picking->addLayout(places);
    columns().addLayout(column);
    m_start = addButton("startBlocks", tr("Start game"), "primary");
    connect(m_start, &QPushButton::clicked, this, &BlocksMenu::start);
    m_quickStart = addButton("quickBlocks", tr("Quick start"));
    m_quickStart->setIcon(namedIcon("dice"));
    connect(m_quickStart, &QPushButton::clicked, this, [this] { play({}); });
    connect(m_name, &QLineEdit::textChanged, this, &BlocksMenu::refresh);
}

bool BlocksMenu::isNeededFor(const LevelSchema& level)
{
    return level.game() == blocksKind().id;
}

QToolButton* BlocksMenu::figureButton(const QString& name, const QString& description)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(description);
    button->setProperty("role", "figure");
    button->setIconSize(figurePictureSize);
    button->setFixedSize(figurePictureSize + QSize(18, 18));
    return button;
}

void BlocksMenu::open(const LevelChoice& choice)
{
    m_choice = choice;
    const LevelSchema& level = choice.pack.levels[choice.index];
    setHeading(tr("Blocks: %1").arg(level.title(choice.index)), level.hint());
    setScenery(level);
    m_picked.clear();
    m_pictures.clear();
    m_figures.clear();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    for (const Tally& figure : blocks::figuresOf(level)) {
        const auto index = static_cast<int>(m_figures.size());
        m_pictures.append(tallyPixmap(level, themes(), figure, figurePictureSize));
        m_figures.append(figureButton("figure" + QString::number(index), tr("Figure %1").arg(index + 1)));
        m_figures.last()->setIcon(m_pictures.last());
        grid->addWidget(m_figures.last(), index / figuresAcross, index % figuresAcross);
        connect(m_figures.last(), &QToolButton::clicked, this, [this, index] { pick(index); });
    }
    m_shelf->setWidget(content);
    QWidget* previous = m_name;
    for (QWidget* button : m_figures + m_places)
        setTabOrder(std::exchange(previous, button), button);
    setTabOrder(previous, m_start);

    m_name->setText(store().value("blocks/name").toString());
    m_picking->setHidden(blocks::options::sequence.isSetIn(level));
    for (const QString& figure :
         store().value("blocks/opening").toStringList().mid(0, blocks::openingLength)) {
        if (figure.toInt() >= 0 && figure.toInt() < m_figures.size() && !m_picking->isHidden())
            m_picked.append(figure.toInt());
    }
    m_start->setText(m_picked.size() == blocks::openingLength ? tr("Same again") : tr("Start game"));
    refresh();
    if (m_name->text().isEmpty())
        m_name->setFocus();
    else if (m_start->isEnabled())
        m_start->setFocus();
    else
        m_figures.first()->setFocus();
}

void BlocksMenu::pick(int figure)
{
    m_start->setText(tr("Start game"));
    const bool mayRepeat = m_figures.size() < blocks::openingLength;
    if (!mayRepeat && m_picked.contains(figure))
        m_picked.removeAll(figure);
    else if (m_picked.size() < blocks::openingLength)
        m_picked.append(figure);
    refresh();
}

bool BlocksMenu::hasGoodName() const
{
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]+"));
    return allowed.match(m_name->text()).hasMatch();
}

QString BlocksMenu::reasonNotToStart() const
{
    if (m_name->text().isEmpty())
        return tr("Type your name.");
    if (!hasGoodName())
        return tr("A name has only Latin letters, digits, - and _.");
    const int missing = blocks::openingLength - static_cast<int>(m_picked.size());
    return missing > 0 && !m_picking->isHidden() ? tr("Pick %n more figure(s).", nullptr, missing)
                                                 : QString();
}

void BlocksMenu::refresh()
{
    for (int place = 0; place < m_places.size(); ++place) {
        m_places[place]->setIcon(m_pictures.value(m_picked.value(place, -1)));
        m_places[place]->setText(QString::number(place + 1));
        m_places[place]->setEnabled(place < m_picked.size());
    }
    m_reason->setText(reasonNotToStart());
    m_start->setEnabled(reasonNotToStart().isEmpty());
}

void BlocksMenu::start()
{
    play(m_picked.size() == blocks::openingLength ? m_picked : QList<int>());
}

void BlocksMenu::play(const QList<int>& opening)
{
    GameScreen::Setup setup{m_choice.level(), {}};
    if (hasGoodName()) {
        setup.playerName = m_name->text();
        store().setValue("blocks/name", m_name->text());
    }
    QJsonArray figures;
    for (const int figure : opening)
        figures.append(figure);
    if (!m_picking->isHidden())
        store().setValue("blocks/opening", QVariant(figures.toVariantList()).toStringList());
    if (!opening.isEmpty())
        blocks::options::opening.set(setup.level, figures);
    emit playRequested(m_choice, setup);
}

void BlocksMenu::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_start->click();
}

} // namespace tilecade
