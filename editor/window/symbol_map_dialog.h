#pragma once

#include "contract/symbol_map.h"
#include "contract/symbol_survey.h"

#include <QDialog>
#include <QFutureWatcher>

class QComboBox;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace tilecade {

class LevelPreview;
class ThemeLibrary;

/// Asks which tile each of a pack's symbols stands for, and shows the result while the user chooses.
class SymbolMapDialog : public QDialog {
    Q_OBJECT

public:
    /// `uses` is the pack's survey, and `accept` the text of the button that applies the choice.
    SymbolMapDialog(Pack pack, const QList<SymbolUse>& uses, const QString& accept, ThemeLibrary& themes,
                    QWidget* parent);

    SymbolMapping mapping() const;

private:
    struct Mapped {
        LevelSchema level;
        QString error;
    };

    QWidget* createSymbolList(const QList<SymbolUse>& uses);
    void addSymbol(QGridLayout& list, const SymbolUse& use);
    QLayout* createPreview(int level);
    void updatePreview();
    void showPreview(const Mapped& mapped);

    Pack m_pack;
    ThemeLibrary* m_themes;
    QList<std::pair<SymbolUse, QComboBox*>> m_choices;
    LevelPreview* m_preview;
    QSpinBox* m_level;
    QLabel* m_statusIcon;
    QLabel* m_status;
    QFutureWatcher<Mapped> m_mapped;
};

} // namespace tilecade
