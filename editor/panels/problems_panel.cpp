#include "panels/problems_panel.h"

#include "contract/level_check.h"
#include "ui/widgets.h"

#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace tilecade {

namespace {

constexpr int mostProblemsShown = 200;

/// Qt wraps an item's text without allowing for the style sheet's padding, and then cuts off its last line.
class WrappedItemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int roomForPadding = 24;
        QStyleOptionViewItem narrower = option;
        narrower.rect.adjust(0, 0, -roomForPadding, 0);
        return QStyledItemDelegate::sizeHint(narrower, index);
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, const Analyzer& analyzer, QWidget* parent)
    : QWidget(parent), m_document(&document), m_analyzer(&analyzer), m_list(new QListWidget),
      m_replace(iconButton({}, tr("Replace look-alikes")))
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new WrappedItemDelegate(m_list));
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_replace->setObjectName("replaceLookAlikes");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 6);
    layout->addWidget(m_list);
    layout->addWidget(m_replace);

    const auto goToCell = [this](const QListWidgetItem* item) {
        if (const QVariant cell = item->data(Qt::UserRole); cell.isValid())
            emit cellChosen(cell.toPoint());
    };
    connect(m_list, &QListWidget::itemClicked, this, goToCell);
    connect(m_list, &QListWidget::itemActivated, this, goToCell);
    connect(m_replace, &QPushButton::clicked, this, &ProblemsPanel::replaceLookAlikes);
    connect(&analyzer, &Analyzer::inspected, this, &ProblemsPanel::refresh);
    connect(&analyzer, &Analyzer::judgementsChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::setFileNotes(const QList<QList<Problem>>& notes)
{
    m_fileNotes.clear();
    for (int index = 0; index < notes.size(); ++index)
        m_fileNotes[m_document->idAt(index)] = notes[index];
    refresh();
}

void ProblemsPanel::refresh()
{
    const int index = m_document->currentIndex();
    QList<Problem> problems = m_analyzer->inspection().problems + m_fileNotes[m_document->idAt(index)];
    if (const Judgement* judgement = m_analyzer->judgement(index);
        judgement && !judgement->solution.unreached.isEmpty()) {
        const Solution& solution = judgement->solution;
        problems.append({solution.verdict == Verdict::Unwinnable ? Severity::Error : Severity::Warning,
                         solution.reason, solution.unreached.first()});
    }
    if (std::exchange(m_shown, problems) == problems)
        return;
    m_list->clear();
    for (const Problem& problem : problems.first(std::min<qsizetype>(problems.size(), mostProblemsShown))) {
        const QString text = problem.cell ? tr("%3 (column %1, row %2)")
                                                .arg(QString::number(problem.cell->x()),
                                                     QString::number(problem.cell->y()), problem.message)
                                          : problem.message;
        auto* item =
            new QListWidgetItem(namedIcon(problem.severity == Severity::Error ? "error" : "warning"), text);
        if (problem.cell)
            item->setData(Qt::UserRole, *problem.cell);
        m_list->addItem(item);
    }
    if (const auto hidden = static_cast<int>(problems.size() - mostProblemsShown);
        hidden > 0 || problems.isEmpty()) {
        m_list->addItem(hidden > 0 ? tr("and %1 more").arg(hidden) : tr("No problems"));
        m_list->item(m_list->count() - 1)->setFlags(Qt::NoItemFlags);
    }
    m_replace->setVisible(std::any_of(problems.begin(), problems.end(),
                                      [](const Problem& problem) { return problem.fix.has_value(); }));
}

void ProblemsPanel::replaceLookAlikes()
{
    QHash<Symbol, Symbol> replacements;
    for (const Problem& problem : checkLevel(m_document->level())) {
        if (problem.fix)
            replacements.insert(problem.fix->from, problem.fix->to);
    }
    Patch patch;
    m_document->rows().forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (replacements.contains(symbol))
            patch.append({cell, 1, replacements[symbol]});
    });
    m_document->paint(patch, tr("Replace Look-alikes"));
}

} // namespace tilecade
