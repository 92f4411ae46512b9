#pragma once

#include "netplay/opening.h"

namespace tilecade::net {

/// A level that can be played and sent.
struct SharedLevel {
    Q_DECLARE_TR_FUNCTIONS(SharedLevel)

public:
    static Result<SharedLevel> from(const LevelSchema& level);
    /// Checked as a file is.
    static Result<SharedLevel> read(const QByteArray& text);

    /// The choice option that a seat sets, or null.
    const OptionSpec* formOption(std::optional<int> seat) const;
    /// The choice if the seat's option has it, else the level's value. Empty without such an option.
    QString formFor(std::optional<int> seat, const QString& choice) const;
    /// The game for those who chose these forms, as far as there are seats for them.
    GameSetup setupFor(const QStringList& choices, quint64 seed) const;

    LevelSchema schema;
    QByteArray text;
    int seats = 1;
};

} // namespace tilecade::net
