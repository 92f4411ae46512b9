#pragma once

#include "analysis/spotlight.h"

#include <QWidget>

namespace tilecade {

/// One line that says what the colours or the numbers of the route on show mean.
class RouteLegend : public QWidget {
    Q_OBJECT

public:
    explicit RouteLegend(const Spotlight& spotlight, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString text;
        /// Of a sample of the line. Invalid for plain words.
        QColor color = {};
    };

    QList<Entry> entries() const;

    const Spotlight* m_spotlight;
};

} // namespace tilecade
