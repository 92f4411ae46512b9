#pragma once

#include "analysis/analyzer.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace tilecade {

class CardButton;
class DifficultyLabel;

/// The badge above the canvas: whether the level, as it is now, can be won, and how hard it is.
class VerdictBar : public QFrame {
    Q_OBJECT

public:
    VerdictBar(const Document& document, const Analyzer& analyzer, QWidget* parent = nullptr);

    /// A null judgement is one that is still being worked out.
    static QIcon iconFor(const Judgement* judgement);
    static QString headlineFor(const Judgement* judgement);

    void addButton(QAction& action, const char* role = nullptr);

signals:
    void badgeClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of a level that can be won.
    static QString warningFor(const Judgement* judgement);
    QString detailFor(const Judgement* judgement) const;
    void refresh();

    const Document* m_document;
    const Analyzer* m_analyzer;
    QHBoxLayout* m_layout;
    CardButton* m_badge;
    DifficultyLabel* m_difficulty;
    QLabel* m_warning;
    QLabel* m_icon;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace tilecade
