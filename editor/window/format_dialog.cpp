#include "window/format_dialog.h"

#include "document/later_symbols.h"
#include "render/grid_painter.h"
#include "ui/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace tilecade {
namespace {

class FormatDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FormatDialog)

public:
    enum Answer { Keep = Accepted, Erase };

    FormatDialog(const Document& document, ThemeLibrary& themes, QWidget* parent) : QDialog(parent)
    {
        setObjectName("formatDialog");
        setWindowTitle(tr("Use the Maker's Pieces"));
        QLabel* question =
            plainLabel(tr("This piece needs level format %1. These symbols of your level play as "
                          "empty now, and would come alive in it:")
                           .arg(document.kind()->inNewestFormat().format));
        question->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto addAnswer = [&](const char* name, const QString& text, Answer answer) {
            QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, [this, answer] { done(answer); });
        };
        addAnswer("keepSymbols", tr("Bring Them to &Life"), Keep);
        addAnswer("eraseSymbols", tr("&Erase Them"), Erase);

        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        layout->addWidget(question);
        layout->addWidget(createList(document, themes));
        layout->addWidget(buttons);
        resize(520, 320);
    }

private:
    QListWidget* createList(const Document& document, ThemeLibrary& themes) const
    {
        constexpr int iconSize = 32;
        const GridPainter art = GridPainter(document.level(), themes).inNewestFormat();
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Symbols that would come alive"));
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setIconSize({iconSize, iconSize});
        for (const auto& [info, count, cell] : laterSymbolsIn(document.rows(), *document.kind())) {
            const QString text = tr("%1 becomes %2: %n cell(s), the first at %3, %4", nullptr, count)
                                     .arg(quotedSymbol(info->symbol), info->name.text(),
                                          QString::number(cell.x()), QString::number(cell.y()));
            new QListWidgetItem(
                QPixmap::fromImage(art.icon(info->symbol, qRound(iconSize * devicePixelRatioF()))), text,
                list);
        }
        return list;
    }
};

} // namespace

bool offerNewestFormat(Document& document, ThemeLibrary& themes, QWidget& window)
{
    const int answer = FormatDialog(document, themes, &window).exec();
    if (answer == QDialog::Rejected || !document.kind())
        return false;
    document.raiseFormat(answer == FormatDialog::Erase ? Document::LaterSymbols::Erase
                                                       : Document::LaterSymbols::Keep);
    return true;
}

} // namespace tilecade
