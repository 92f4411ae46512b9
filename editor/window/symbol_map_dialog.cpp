#include "window/symbol_map_dialog.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "render/grid_painter.h"
#include "render/level_picture.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace tilecade {

class LevelPreview : public QWidget {
public:
    explicit LevelPreview(ThemeLibrary& themes) : m_themes(&themes) { setMinimumSize(420, 260); }

    void setLevel(const LevelSchema& level)
    {
        m_level = level;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_level)
            QPainter(this).drawImage(rect(),
                                     renderPreview(*m_level, *m_themes, size() * devicePixelRatioF()));
    }

private:
    ThemeLibrary* m_themes;
    std::optional<LevelSchema> m_level;
};

SymbolMapDialog::SymbolMapDialog(Pack pack, const QList<SymbolUse>& uses, const QString& accept,
                                 ThemeLibrary& themes, QWidget* parent, TileImages images)
    : QDialog(parent), m_pack(std::move(pack)), m_themes(&themes), m_images(std::move(images)),
      m_preview(new LevelPreview(themes)), m_level(new QSpinBox), m_statusIcon(plainLabel()),
      m_status(elidingLabel("muted"))
{
    setWindowTitle(tr("Map Symbols"));
    QLabel* question = plainLabel(m_images.isEmpty() ? tr("What do this file's symbols stand for?")
                                                     : tr("What do this map's tiles stand for?"),
                                  "strong");
    QLabel* explanation = plainLabel(
        m_images.isEmpty()
            ? tr("The likely tiles are already chosen. Your choice holds for every level in the file.")
            : tr("A tile that has the property \"symbol\" in Tiled needs no choice here."),
        "muted");
    explanation->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    QPushButton* apply = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    apply->setDefault(true);
    buttons->addButton(tr("Leave as They Are"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(createSymbolList(uses));
    columns->addLayout(createPreview(uses.value(0).firstLevel), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(question);
    layout->addWidget(explanation);
    layout->addSpacing(6);
    layout->addLayout(columns, 1);
    layout->addSpacing(6);
    layout->addWidget(buttons);
    resize(960, 520);
    apply->setFocus();

    connect(&m_mapped, &QFutureWatcherBase::finished, this, [this] { showPreview(m_mapped.result()); });
    updatePreview();
}

QWidget* SymbolMapDialog::createSymbolList(const QList<SymbolUse>& uses)
{
    constexpr int mostOfEachKind = 100;
    constexpr int fewSymbols = 5;
    auto* content = new QWidget;
    auto* list = new QGridLayout(content);
    list->setContentsMargins(0, 0, 8, 0);
    list->setHorizontalSpacing(12);
    for (const bool isKnown : {false, true}) {
        QList<SymbolUse> group = uses;
        group.removeIf([&](const SymbolUse& use) { return use.isKnown != isKnown; });
        if (group.isEmpty())
            continue;
        list->addWidget(plainLabel(isKnown ? tr("Known symbols") : tr("Unknown symbols"), "panelTitle"),
                        list->rowCount(), 0, 1, 3);
        if (!isKnown && group.size() > fewSymbols)
            addChoiceForTheRest(*list, group);
        for (const SymbolUse& use : group.mid(0, mostOfEachKind))
            addSymbol(*list, use);
        if (group.size() > mostOfEachKind) {
            list->addWidget(plainLabel(tr("and %1 more").arg(group.size() - mostOfEachKind), "muted"),
                            list->rowCount(), 0, 1, 3);
        }
    }
    list->setRowStretch(list->rowCount(), 1);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->setFixedWidth(content->sizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return area;
}

QComboBox* SymbolMapDialog::createChoice(const SymbolUse& use)
{
    constexpr int iconSize = 22;
    const LevelSchema& level = std::as_const(m_pack)[use.firstLevel];
    const GridPainter art(level, *m_themes);
    auto* choice = new QComboBox;
    choice->setObjectName("symbol " + symbolText(use.symbol));
    choice->setAccessibleName(quotedSymbol(use.symbol));
    choice->setIconSize({iconSize, iconSize});
    choice->setMaxVisibleItems(24);
    if (!use.isKnown)
        choice->addItem(tr("Leave it unknown"), uint{use.symbol});
    choice->addItem(tr("Empty"), uint{emptySymbol});
    for (const SymbolInfo& tile : findKind(level)->symbols) {
        const QImage picture = art.icon(tile.symbol, qRound(iconSize * devicePixelRatioF()));
        choice->addItem(QPixmap::fromImage(picture), tile.name.text(), uint{tile.symbol});
    }
    choice->setCurrentIndex(std::max(0, choice->findData(uint{use.likely})));
    connect(choice, &QComboBox::currentIndexChanged, this, &SymbolMapDialog::updatePreview);
    return choice;
}

void SymbolMapDialog::addChoiceForTheRest(QGridLayout& list, const QList<SymbolUse>& unknown)
{
    SymbolUse first = unknown.first();
    first.likely = first.symbol;
    m_unknown = unknown;
    m_rest = createChoice(first);
    m_rest->setObjectName("otherSymbols");
    m_rest->setAccessibleName(tr("All that are left unknown"));
    const int row = list.rowCount();
    list.addWidget(plainLabel(m_rest->accessibleName()), row, 0, 1, 2);
    list.addWidget(m_rest, row, 2);
}

void SymbolMapDialog::addSymbol(QGridLayout& list, const SymbolUse& use)
{
    QComboBox* choice = createChoice(use);
    m_choices.append({use, choice});

    const bool isLegible = use.symbol < 0x80 && QChar::isPrint(use.symbol);
    QLabel* symbol = plainLabel(isLegible ? symbolText(use.symbol) : quotedSymbol(use.symbol), "keys");
    symbol->setAlignment(Qt::AlignCenter);
    if (m_images.contains(use.symbol)) {
        QPixmap picture = QPixmap::fromImage(m_images[use.symbol]);
        picture.setDevicePixelRatio(devicePixelRatioF());
        symbol->setPixmap(picture);
    }
    const int row = list.rowCount();
    list.addWidget(symbol, row, 0);
    list.addWidget(plainLabel(tr("%Ln cell(s)", nullptr, static_cast<int>(use.count)), "muted"), row, 1);
    list.addWidget(choice, row, 2);
}

QLayout* SymbolMapDialog::createPreview(int level)
{
    m_status->setObjectName("mappedStatus");
    m_level->setRange(1, static_cast<int>(m_pack.size()));
    m_level->setValue(level + 1);
    connect(m_level, &QSpinBox::valueChanged, this, &SymbolMapDialog::updatePreview);
    auto* caption = new QHBoxLayout;
    caption->addWidget(m_statusIcon);
    caption->addWidget(m_status, 1);
    QLabel* label = plainLabel(tr("Level"), "muted");
    label->setBuddy(m_level);
    caption->addWidget(label);
    caption->addWidget(m_level);
    caption->addWidget(plainLabel(tr("of %1").arg(m_pack.size()), "muted"));
    auto* column = new QVBoxLayout;
    column->addWidget(m_preview, 1);
    column->addLayout(caption);
    return column;
}

SymbolMapping SymbolMapDialog::mapping() const
{
    SymbolMapping mapping;
    for (const SymbolUse& use : m_rest && m_rest->currentIndex() > 0 ? m_unknown : QList<SymbolUse>())
        mapping.whereUnknown.insert(use.symbol, m_rest->currentData().toUInt());
    for (const auto& [use, choice] : m_choices) {
        if (const Symbol chosen = choice->currentData().toUInt(); chosen != use.symbol)
            (use.isKnown ? mapping.whereKnown : mapping.whereUnknown).insert(use.symbol, chosen);
    }
    return mapping;
}

void SymbolMapDialog::updatePreview()
{
    m_mapped.setFuture(QtConcurrent::run([level = m_pack.at(m_level->value() - 1), chosen = mapping()] {
        const LevelSchema mapped = chosen.appliedTo(level);
        return Mapped{mapped, firstError(checkLevel(mapped)).value_or(Problem()).message};
    }));
}

void SymbolMapDialog::showPreview(const Mapped& mapped)
{
    m_preview->setLevel(mapped.level);
    m_statusIcon->setPixmap(
        namedIcon(mapped.error.isEmpty() ? "winnable" : "error").pixmap(QSize(18, 18), devicePixelRatioF()));
    m_status->setText(mapped.error.isEmpty() ? tr("Ready to play") : mapped.error);
}

} // namespace tilecade
