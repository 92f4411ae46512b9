#pragma once

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QSpinBox;

namespace tilecade {

/// Asks for a level's new size, and for the side or corner that stays in place.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QSize current, QWidget* parent);

    QSize chosenSize() const;
    Qt::Alignment anchor() const;
    bool extendsTerrain() const;

private:
    QLayout* createAnchorButtons();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QCheckBox* m_extends;
};

} // namespace tilecade
