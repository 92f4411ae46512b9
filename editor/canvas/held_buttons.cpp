#include "canvas/held_buttons.h"

#include "canvas/route_painter.h"
#include "ui/button_display.h"
#include "ui/colors.h"

#include <QEvent>
#include <QHBoxLayout>

namespace tilecade {

HeldButtons::HeldButtons(const Document& document, const RoutePlayback& playback, QWidget& canvas)
    : QWidget(&canvas), m_document(&document), m_playback(&playback)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (int player = 0; player < maxPlayers; ++player) {
        m_displays.append(new ButtonDisplay);
        m_displays.last()->setObjectName(QStringLiteral("heldButtons%1").arg(player + 1));
        row->addWidget(m_displays.last());
    }
    canvas.installEventFilter(this);
    connect(&playback, &RoutePlayback::changed, this, &HeldButtons::follow);
    hide();
}

void HeldButtons::follow()
{
    setVisible(m_playback->isActive() && m_playback->hasRoute() && m_document->kind());
    if (isHidden())
        return;
    const int players = m_playback->players();
    for (int player = 0; player < m_displays.size(); ++player) {
        ButtonDisplay& display = *m_displays[player];
        display.setVisible(player < players);
        display.showButtonsOf(*m_document->kind());
        display.setLabel(players > 1 ? QString::number(player + 1) : QString());
        display.setColor(players > 1 ? routeColor(Leeway::Wide, player) : colors::accent);
        display.setButtons(m_playback->buttons(player));
    }
    place();
}

void HeldButtons::place()
{
    constexpr int marginBelow = 18;
    const QSize size = sizeHint();
    const QWidget& canvas = *parentWidget();
    setGeometry(
        {QPoint((canvas.width() - size.width()) / 2, canvas.height() - size.height() - marginBelow), size});
}

bool HeldButtons::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace tilecade
