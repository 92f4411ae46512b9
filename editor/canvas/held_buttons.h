#pragma once

#include "analysis/route_playback.h"

#include <QWidget>

namespace tilecade {

class ButtonDisplay;

/// Each player's key caps, at the foot of the canvas while a route is played back.
class HeldButtons : public QWidget {
    Q_OBJECT

public:
    HeldButtons(const Document& document, const RoutePlayback& playback, QWidget& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void place();

    const Document* m_document;
    const RoutePlayback* m_playback;
    QList<ButtonDisplay*> m_displays;
};

} // namespace tilecade
