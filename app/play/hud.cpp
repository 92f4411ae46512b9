#include "play/hud.h"

#include "contract/registry.h"
#include "play/pictures.h"
#include "storage/key_texts.h"
#include "ui/button_display.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace tilecade {

constexpr int plateIconSize = 24;
constexpr int progressWidth = 220;
constexpr int largeKeySize = 36;
constexpr int hintDuration = 7 * ticksPerSecond;
constexpr int newsDuration = 4 * ticksPerSecond;

QString describeCounter(const Counter& counter)
{
    if (counter.isItem)
        return counter.value != 0 ? counter.label.text() : QString();
    const QString sentence = counter.sentence.text(counter.value);
    return sentence.isEmpty() ? counter.label.text() + "  " + QString::number(counter.value) : sentence;
}

QString hintAsShown(const QString& hint, int longest)
{
    constexpr int mostLines = 4;
    QStringList lines = hint.left(2 * longest).split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    while (lines.size() > mostLines) {
        const QString last = lines.takeLast();
        lines.last() += u' ' + last;
    }
    return lines.join(u'\n').left(longest);
}

Plate::Plate(const char* name, const char* role, QWidget* parent)
    : QWidget(parent), m_picture(plainLabel()), m_text(plainLabel({}, role))
{
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "plate");
    m_text->setObjectName(name);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 16, 6);
    layout->setSpacing(8);
    layout->addWidget(m_picture);
    layout->addWidget(m_text, 1);
    m_picture->hide();
}

void Plate::setPicture(const QPixmap& picture)
{
    m_picture->setPixmap(picture);
    m_picture->setVisible(!picture.isNull());
}

void Plate::setText(const QString& text)
{
    m_text->setText(text);
    setHidden(text.isEmpty());
}

Hud::Hud(QWidget* parent)
    : QWidget(parent), m_counterRow(new QHBoxLayout), m_buttonRow(new QHBoxLayout),
      m_time(new Plate("time", "hud")), m_deaths(new Plate("deaths", "hud")),
      m_title(new Plate("levelTitle", "hud")), m_news(new Plate("news", "hud")),
      m_hint(new Plate("hint", "hint")), m_waiting(new Plate("waiting", "hud")), m_progress(new QProgressBar)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_time->setPicture(namedIcon("clock").pixmap(plateIconSize));
    m_time->label().setAccessibleName(tr("Time"));
    m_deaths->setPicture(namedIcon("skull").pixmap(plateIconSize));
    m_deaths->label().setAccessibleName(tr("Deaths"));
    m_hint->label().setWordWrap(true);
    m_hint->label().setAlignment(Qt::AlignCenter);
    m_news->hide();
    m_progress->setObjectName("waitingProgress");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(progressWidth);
    m_progress->setMaximum(progressWidth);
    m_waiting->layout()->addWidget(m_progress);
    m_waiting->hide();

    auto* top = new QHBoxLayout;
    top->addLayout(m_counterRow);
    top->addWidget(m_time);
    top->addWidget(m_deaths);
    top->addStretch(1);
    top->addWidget(m_title);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(top);
    layout->addWidget(m_hint, 0, Qt::AlignHCenter);
    layout->addWidget(m_news, 0, Qt::AlignHCenter);
    layout->addStretch();
    layout->addWidget(m_waiting, 0, Qt::AlignHCenter);
    m_buttonRow->addStretch();
    layout->addLayout(m_buttonRow);
}

void Hud::showLevel(const LevelSchema& level, const Game& game, const QString& title, ThemeLibrary& themes)
{
    qDeleteAll(std::exchange(m_counters, {}));
    m_hasPlates = traitsOf(level).hud == PlayTraits::Hud::Overlay;
    for (const Counter& counter : m_hasPlates ? game.counters() : QList<Counter>()) {
        m_counters.append(new Plate("counter", "hud"));
        m_counters.last()->setPicture(counterPixmap(level, themes, counter, plateIconSize));
        m_counterRow->addWidget(m_counters.last());
    }
    m_title->label().ensurePolished();
    m_title->setText(
        m_title->label().fontMetrics().elidedText(m_hasPlates ? title : QString(), Qt::ElideRight, 380));
    m_levelHint = level.hint();
    m_hintTicks = m_hasPlates ? hintDuration : 0;
    setKeys(m_keys);
}

void Hud::setKeys(const KeyBindings& keys)
{
    m_keys = keys;
    m_hintText = hintAsShown(hintWithBoundKeys(m_levelHint, keys), 400);
}

void Hud::showState(const StageFrame& frame)
{
    const QList<Counter> counters = frame.game.counters();
    for (qsizetype i = 0; i < m_counters.size(); ++i)
        m_counters[i]->setText(describeCounter(counters[i]));
    m_time->setText(m_hasPlates ? formatTicks(frame.ticks).chopped(1) : QString());
    m_deaths->setText(frame.deaths && m_hasPlates ? QString::number(*frame.deaths) : QString());

    const bool showsHint = frame.isRunning && frame.countdownTicks == 0 && m_hintTicks > 0 &&
                           !frame.isWatched && frame.game.status() != Status::Won;
    const QString hint = showsHint && m_prompt.isEmpty() ? m_hintText : m_prompt;
    if (hint != m_hint->label().text()) { // A wrapping label asks for too little, so it is told its width.
        m_hint->label().ensurePolished();
        m_hint->label().setFixedWidth(std::min(m_hint->label().fontMetrics().size(0, hint).width() + 8, 780));
    }
    m_hint->setText(hint);
}

void Hud::announce(const QString& news, const QIcon& icon)
{
    m_news->setPicture(icon.pixmap(36));
    m_news->setText(news);
    m_newsTicks = newsDuration;
}

void Hud::showProgress(const QString& text, double share)
{
    m_waiting->setText(text);
    m_progress->setValue(qRound(share * m_progress->maximum()));
}

void Hud::showButtons(const GameKind& kind, const QList<Buttons>& held)
{
    if (m_buttons.size() != held.size()) {
        qDeleteAll(std::exchange(m_buttons, {}));
        for (int player = 0; player < held.size(); ++player) {
            auto* display = new ButtonDisplay;
            display->setObjectName("heldButtons");
            if (held.size() > 1)
                display->setLabel(QString::number(player + 1));
            if (held.size() <= 2) // More would not fit a small screen.
                display->setKeySize(largeKeySize);
            m_buttonRow->insertWidget(player, display);
            m_buttons.append(display);
        }
    }
    for (int player = 0; player < held.size(); ++player) {
        m_buttons[player]->showButtonsOf(kind);
        m_buttons[player]->setButtons(held[player]);
    }
}

void Hud::tick()
{
    m_hintTicks = std::max(0, m_hintTicks - 1);
    if (m_newsTicks > 0 && --m_newsTicks == 0)
        m_news->hide();
}

} // namespace tilecade
