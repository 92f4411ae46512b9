#pragma once

#include "core/input.h"
#include "core/result.h"

#include <QCoreApplication>
#include <QList>

namespace tilecade {

/// One player's buttons over time, written as `30R 12RU 5-`.
class InputScript {
    Q_DECLARE_TR_FUNCTIONS(InputScript)

public:
    static constexpr int maxTicks = 10'000'000;

    struct Hold {
        /// The first tick after it.
        int end = 0;
        Buttons buttons;
        bool operator==(const Hold&) const = default;
    };

    static Result<InputScript> parse(const QString& text);
    QString toString() const;

    int ticks() const { return m_holds.isEmpty() ? 0 : m_holds.last().end; }
    /// The buttons of a tick, counted from 0. None after the end.
    Buttons at(int tick) const;
    /// The fewest ticks between two changes of the buttons.
    int shortestHold() const;
    /// Neighbours differ in their buttons.
    const QList<Hold>& holds() const { return m_holds; }

    void append(Buttons buttons, int count = 1);
    void append(const InputScript& more);
    void truncate(int length);

    friend bool operator==(const InputScript&, const InputScript&) = default;

private:
    QList<Hold> m_holds;
};

} // namespace tilecade
