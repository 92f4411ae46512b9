#pragma once

#include "contract/symbol_map.h"
#include "contract/symbol_survey.h"
#include "sharing/tile_images.h"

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
    static constexpr int tileImageSize = 32;

    /// `uses` is the pack's survey, and `accept` the text of the button that applies the choice. A symbol
    /// that stands for another program's tile is shown by its image.
    SymbolMapDialog(Pack pack, const QList<SymbolUse>& uses, const QString& accept, ThemeLibrary& themes,
                    QWidget* parent, TileImages images = {});

    SymbolMapping mapping() const;

private:
    struct Mapped {
        LevelSchema level;
        QString error;
    };

    QWidget* createSymbolList(const QList<SymbolUse>& uses);
    QComboBox* createChoice(const SymbolUse& use);
    void addChoiceForTheRest(QGridLayout& list, const QList<SymbolUse>& unknown);
    void addSymbol(QGridLayout& list, const SymbolUse& use);
    QLayout* createPreview(int level);
    void updatePreview();
    void showPreview(const Mapped& mapped);

    Pack m_pack;
    ThemeLibrary* m_themes;
    TileImages m_images;
    QList<std::pair<SymbolUse, QComboBox*>> m_choices;
    /// For every unknown symbol that has no choice of its own. Null where there are few.
    QComboBox* m_rest = nullptr;
    QList<SymbolUse> m_unknown;
    LevelPreview* m_preview;
    QSpinBox* m_level;
    QLabel* m_statusIcon;
    QLabel* m_status;
    QFutureWatcher<Mapped> m_mapped;
};

} // namespace tilecade
