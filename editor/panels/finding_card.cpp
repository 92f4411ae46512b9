#include "panels/finding_card.h"

#include "canvas/findings_painter.h"
#include "canvas/route_painter.h"
#include "panels/difficulty_label.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>

namespace tilecade {
namespace {

QMargins cardMarginsOf(Finding::Style style)
{
    switch (style) {
    case Finding::Style::Heading: return {3, 7, 2, 0};
    case Finding::Style::Note: return {3, 0, 2, 2};
    default: return {10, 7, 9, 8};
    }
}

void showTextIfAny(QLabel& label, const QString& text)
{
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

/// Takes a copy, since the work may give its card another finding.
void runCopyOf(std::function<void()> work) // NOLINT(performance-unnecessary-value-param)
{
    if (work)
        work();
}

} // namespace

FindingCard::FindingCard(Finding::Style style)
    : m_icon(plainLabel()),
      m_title(plainLabel({}, style == Finding::Style::Heading ? "findingHeading" : "findingTitle")),
      m_text(plainLabel({}, "findingText")), m_offer(plainLabel({}, "offer")),
      m_difficulty(new DifficultyLabel), m_makeEasier(iconButton("repair", tr("Make this easier"), "small"))
{
    m_title->setWordWrap(true);
    m_text->setWordWrap(true);
    m_makeEasier->setObjectName("makeEasier");
    m_makeEasier->setFocusPolicy(Qt::TabFocus);
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(m_title);
    words->addWidget(m_text);
    words->addWidget(m_makeEasier, 0, Qt::AlignLeft);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(cardMarginsOf(style));
    row->setSpacing(style == Finding::Style::Note ? 6 : 9);
    row->addWidget(m_icon, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    row->addWidget(m_offer, 0, Qt::AlignVCenter);
    row->addWidget(m_difficulty);
    connect(this, &QAbstractButton::clicked, this, [this] { runCopyOf(m_finding.activate); });
    connect(m_makeEasier, &QAbstractButton::clicked, this, [this] {
        if (m_makeEasier->hasFocus())
            setFocus(); // The button is about to go.
        runCopyOf(m_finding.makeEasier);
    });
}

QPixmap FindingCard::iconOf(const Finding& finding) const
{
    const int side = finding.style == Finding::Style::Note ? 16 : 22;
    if (!finding.number)
        return finding.icon.isEmpty()
                   ? QPixmap()
                   : namedIcon(finding.icon).pixmap(QSize(side, side), devicePixelRatioF());
    QPixmap disc(QSize(side + 4, side + 2) * devicePixelRatioF());
    disc.setDevicePixelRatio(devicePixelRatioF());
    disc.fill(Qt::transparent);
    QPainter painter(&disc);
    paintNumberDisc(painter, QPointF(side + 4, side + 2) / 2, side / 2.0 - 0.5, *finding.number,
                    routeColor(Leeway::Tight));
    painter.end();
    return disc;
}

void FindingCard::setFinding(const Finding& finding)
{
    if (finding.icon != m_finding.icon || finding.number != m_finding.number)
        m_icon->setPixmap(iconOf(finding));
    m_finding = finding;
    m_icon->setVisible(finding.number || !finding.icon.isEmpty());
    showTextIfAny(*m_title, finding.title);
    showTextIfAny(*m_text, finding.text);
    showTextIfAny(*m_offer, finding.offer);
    m_difficulty->setDifficulty(finding.difficulty);
    m_makeEasier->setVisible(static_cast<bool>(finding.makeEasier));
    setObjectName(finding.key);
    setAccessibleName(finding.title.isEmpty() ? finding.text : finding.title);
    setAccessibleDescription(finding.title.isEmpty() ? QString() : finding.text);
    const bool hasPlate = finding.style == Finding::Style::Card || finding.style == Finding::Style::SubCard;
    setColors(!hasPlate                               ? QColor(Qt::transparent)
              : finding.style == Finding::Style::Card ? colors::raised
                                                      : colors::night,
              highlightColor(finding.highlight.kind));
    setChosen(finding.isChosen);
    setClickable(static_cast<bool>(finding.activate));
}

QList<QWidget*> FindingCard::tabStops()
{
    QList<QWidget*> stops;
    if (m_finding.activate)
        stops.append(this);
    if (m_finding.makeEasier)
        stops.append(m_makeEasier);
    return stops;
}

bool FindingCard::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Enter:
    case QEvent::FocusIn: emit pointedAt(true); break;
    case QEvent::Leave: emit pointedAt(hasFocus()); break;
    case QEvent::FocusOut: emit pointedAt(underMouse()); break;
    case QEvent::Hide: emit pointedAt(false); break;
    default: break;
    }
    return CardButton::event(event);
}

} // namespace tilecade
