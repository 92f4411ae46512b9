#pragma once

#include "play/session.h"
#include "storage/progress.h"

#include <QWidget>

namespace tilecade {

class ThemeLibrary;

/// The figures on the result card of any game: the medal, the time or score, the record, and what else the
/// game has to show.
class ResultDetails : public QWidget {
    Q_OBJECT
public:
    struct Context {
        LevelRecord record = {};
        /// This round's, which is marked in the table.
        std::optional<HighScore> score = std::nullopt;
        /// The run sets no record, and so earns no medal.
        bool isAssisted = false;
        QStringList names = {};
    };

    ResultDetails(const Session& session, const Context& context, ThemeLibrary& themes);

private:
    static QLayout* createFigures(const Session& session, const Context& context);
    static QLayout* createTallies(const Session& session, ThemeLibrary& themes);
    static QWidget* createTable(const Context& context);
};

} // namespace tilecade
