#pragma once

#include "analysis/analyzer.h"

#include <QWidget>

namespace tilecade {

/// A chart of the pack: each level's verdict, and its difficulty as a point on a curve. A click goes to a
/// level.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    DifficultyCurve(Document& document, const Analyzer& analyzer, QWidget* parent = nullptr);

    /// None for a level without a difficulty.
    std::optional<QPointF> pointOf(int level) const;
    /// The level's name, verdict and difficulty.
    QString summaryOf(int level) const;

    QSize sizeHint() const override { return {400, 160}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF measurePlot() const;
    QRectF columnOf(int level) const;
    std::optional<int> levelAt(QPointF position) const;
    void paintScale(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;

    Document* m_document;
    const Analyzer* m_analyzer;
    /// Without the scale and the captions.
    QRectF m_plot;
};

} // namespace tilecade
