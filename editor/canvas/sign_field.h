#pragma once

#include "canvas/board_view.h"
#include "tools/workspace.h"

#include <QLineEdit>

namespace tilecade {

/// The field over a sign in which its text is typed. Each key changes the level at once.
class SignField : public QLineEdit {
    Q_OBJECT

public:
    SignField(Workspace& workspace, BoardView& canvas);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void open(QPoint cell);
    void finish();
    void place();
    void apply(const QString& text);

    Document* m_document;
    BoardView* m_canvas;
    QPoint m_cell;
    QString m_textBefore;
    Gesture m_typing = Gesture::None;
    bool m_isApplying = false;
};

} // namespace tilecade
