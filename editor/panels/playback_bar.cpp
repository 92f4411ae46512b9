#include "panels/playback_bar.h"

#include "canvas/route_painter.h"
#include "panels/finding_list.h"
#include "panels/route_legend.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace tilecade {
namespace {

/// A slider with a notch at each tight move.
class TimeSlider : public QSlider {
public:
    explicit TimeSlider(const Spotlight& spotlight) : QSlider(Qt::Horizontal), m_spotlight(&spotlight)
    {
        setMinimumHeight(26);
        connect(&spotlight, &Spotlight::routeChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        constexpr double handleWidth = 16;
        constexpr qsizetype mostNotches = 200;
        QSlider::paintEvent(event);
        if (!m_spotlight->route() || maximum() == 0)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(routeColor(Leeway::Tight));
        for (const TimedMove& move : m_spotlight->route()->tightMoves.mid(0, mostNotches)) {
            const double x = handleWidth / 2 + (width() - handleWidth) * move.tick / maximum();
            painter.drawPolygon(QPolygonF{{x - 4, 1}, {x + 4, 1}, {x, 8}});
        }
    }

private:
    const Spotlight* m_spotlight;
};

} // namespace

PlaybackBar::PlaybackBar(Insight& insight, QWidget* parent)
    : QFrame(parent), m_insight(&insight),
      m_play(makeButton("playRoute", "play", tr("Play or pause the route (K)"))),
      m_stop(makeButton("stopRoute", "stop", tr("Back to the level as it is drawn (Esc)"))),
      m_slider(new TimeSlider(insight.spotlight)), m_time(plainLabel()), m_speed(new QComboBox),
      m_routes(new QComboBox)
{
    setObjectName("playbackBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    RoutePlayback* playback = &insight.playback;
    m_slider->setObjectName("routeTime");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setPageStep(ticksPerSecond);
    m_time->setObjectName("routeClock");
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(u'0') *
                          7); // One that follows the text lays the bar out anew.
    m_routes->setObjectName("routeChoice");
    m_routes->setAccessibleName(tr("Route"));
    m_routes->setPlaceholderText(tr("No route"));
    m_routes->setFixedWidth(fontMetrics().horizontalAdvance(FindingList::nameOf(RouteChoice::Gentlest)) + 44);
    fillSpeeds();

    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_play, m_stop, m_slider, m_time, m_speed, m_routes}) {
        controls->addWidget(control, control == m_slider ? 1 : 0);
        control->setFocusPolicy(Qt::TabFocus);
    }
    m_time->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 5, 10, 4);
    column->setSpacing(2);
    column->addLayout(controls);
    column->addWidget(new RouteLegend(insight.spotlight));

    connect(m_play, &QPushButton::clicked, playback,
            [playback] { playback->setPlaying(!playback->isPlaying()); });
    connect(m_stop, &QPushButton::clicked, playback, &RoutePlayback::stop);
    connect(m_slider, &QSlider::sliderPressed, playback, [playback] { playback->setPlaying(false); });
    connect(m_slider, &QSlider::valueChanged, playback, &RoutePlayback::seek);
    connect(m_routes, &QComboBox::activated, this,
            [this](int index) { m_insight->spotlight.chooseRoute(m_choices[index]); });
    connect(playback, &RoutePlayback::changed, this, &PlaybackBar::showPosition);
    connect(&insight.spotlight, &Spotlight::changed, this, &PlaybackBar::showRoutes);
    showPosition();
    showRoutes();
}

QPushButton* PlaybackBar::makeButton(const char* name, const QString& icon, const QString& toolTip)
{
    QPushButton* button = iconButton(icon, {}, "icon");
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setIconSize({18, 18});
    button->setFixedWidth(30);
    return button;
}

void PlaybackBar::fillSpeeds()
{
    m_speed->setObjectName("routeSpeed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(m_insight->playback.speed()));
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_insight->playback.setSpeed(m_speed->currentData().toDouble()); });
}

void PlaybackBar::showPosition()
{
    const RoutePlayback& playback = m_insight->playback;
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(playback.length());
    m_slider->setValue(playback.position());
    m_time->setText(formatTicks(playback.position()));
    m_stop->setEnabled(playback.isActive());
    if (const QIcon icon = namedIcon(playback.isPlaying() ? "pause" : "play");
        icon.cacheKey() != m_play->icon().cacheKey())
        m_play->setIcon(icon);
}

void PlaybackBar::showRoutes()
{
    const Judgement* judgement = m_insight->spotlight.judgement();
    const std::optional<RouteChoice> shown = m_insight->spotlight.routeChoice();
    QList<RouteChoice> choices;
    if (shown) {
        for (const auto& [choice, route] : judgement->routes)
            choices.append(choice);
    }
    if (std::exchange(m_choices, choices) != choices) {
        m_routes->clear();
        for (const RouteChoice choice : std::as_const(choices))
            m_routes->addItem(FindingList::nameOf(choice));
    }
    m_routes->setCurrentIndex(shown ? static_cast<int>(choices.indexOf(*shown)) : -1);
    m_routes->setEnabled(shown.has_value());
    setEnabled(!judgement || !judgement->hasError);
}

} // namespace tilecade
