#pragma once

#include "document/document.h"

#include <QPlainTextEdit>

namespace tilecade {

/// The current level's rows as editable text, in step with the canvas. Typing replaces cells, until Insert is
/// pressed. It does no work while hidden.
class TextView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextView(Document& document, QWidget* parent = nullptr);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRows(QRect area);
    void showLevel();
    void applyText();

    Document* m_level;
    /// Typing in one row is one step to undo.
    Gesture m_typing = Gesture::None;
    int m_typingRow = 0;
    bool m_isSyncing = false;
};

} // namespace tilecade
