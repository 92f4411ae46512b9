#pragma once

#include "play/stage_frame.h"
#include "render/theme_library.h"
#include "schema/level_schema.h"
#include "storage/key_bindings.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace tilecade {

class ButtonDisplay;
struct GameKind;

/// Empty for an item that the player lacks.
QString describeCounter(const Counter& counter);
/// No longer than this, and on the first few of its lines.
QString hintAsShown(const QString& hint, int longest);

/// A picture and a few words on a dark rounded plate.
class Plate : public QWidget {
    Q_OBJECT

public:
    Plate(const char* name, const char* role, QWidget* parent = nullptr);

    void setPicture(const QPixmap& picture);
    /// Empty text hides the plate.
    void setText(const QString& text);
    QLabel& label() const { return *m_text; }

private:
    QLabel* m_picture;
    QLabel* m_text;
};

/// What is written over the game: counters, time, deaths, the level's name, its hint and news.
class Hud : public QWidget {
    Q_OBJECT

public:
    /// What a board that is seen whole has to leave free for the top row of plates.
    static constexpr int topHeight = 60;

    explicit Hud(QWidget* parent = nullptr);

    void showLevel(const LevelSchema& level, const Game& game, const QString& title, ThemeLibrary& themes);
    /// Those that the hint names.
    void setKeys(const KeyBindings& keys);
    /// The hint shows only while the game runs; the pause menu has it too.
    void showState(const StageFrame& frame);
    /// The hint's place, for as long as this is not empty.
    void setPrompt(const QString& prompt) { m_prompt = prompt; }
    /// Stays for a few seconds of play, into the next level too.
    void announce(const QString& news, const QIcon& icon);
    void clearNews() { m_news->setText({}); }
    /// Says what is being waited for, and how far it is, from 0 to 1. Empty text hides it.
    void showProgress(const QString& text, double share);
    /// What each player of a replay holds. An empty list hides them.
    void showButtons(const GameKind& kind, const QList<Buttons>& held);
    /// Moves the time of the hint and the news on by a tick.
    void tick();

private:
    QHBoxLayout* m_counterRow;
    QList<Plate*> m_counters;
    QHBoxLayout* m_buttonRow;
    QList<ButtonDisplay*> m_buttons;
    Plate* m_time;
    Plate* m_deaths;
    Plate* m_title;
    Plate* m_news;
    Plate* m_hint;
    Plate* m_waiting;
    QProgressBar* m_progress;
    KeyBindings m_keys;
    QString m_levelHint;
    QString m_hintText;
    QString m_prompt;
    bool m_hasPlates = true;
    int m_hintTicks = 0;
    int m_newsTicks = 0;
};

} // namespace tilecade
