#include "play/result_details.h"

#include "contract/shared_options.h"
#include "play/arcade_panel.h"
#include "play/pictures.h"
#include "play/scoreboard.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace tilecade {

ResultDetails::ResultDetails(const Session& session, const Context& context, ThemeLibrary& themes)
{
    const Game& game = session.game();
    auto* own = new QVBoxLayout;
    own->setSpacing(10);
    own->addStretch();
    own->addLayout(createFigures(session, context));
    own->addLayout(createTallies(session, themes));
    own->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 12);
    row->setSpacing(36);
    row->addLayout(own, 1);
    if (const std::optional<MatchScore> score = game.matchScore())
        row->addWidget(new Scoreboard(session.level(), themes, game.standings(), *score, context.names), 1);
    else if (session.kind().traits.result == PlayTraits::Result::Score)
        row->addWidget(createTable(context), 1, Qt::AlignTop);
}

QLayout* ResultDetails::createFigures(const Session& session, const Context& context)
{
    const Game& game = session.game();
    const LevelSchema& level = session.level();
    auto* row = new QHBoxLayout;
    row->setSpacing(28);
    const auto add = [row](const char* name, const QString& label, const QString& value,
                           const char* role = "figure") {
        QLabel* figure = plainLabel(value, role);
        figure->setObjectName(name);
        figure->setFixedHeight(60);
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        column->addStretch();
        column->addWidget(plainLabel(label, "muted"));
        column->addWidget(figure);
        column->addStretch();
        row->addLayout(column);
    };

    const std::optional<Medal> medal = context.isAssisted ? std::nullopt : medalFor(level, session.ticks());
    const bool isWon = game.status() == Status::Won;
    const QIcon prize = !isWon ? namedIcon("skull") : medal ? winIcon(medal) : namedIcon("cup");
    QLabel* picture = plainLabel();
    picture->setObjectName("finalMedal");
    picture->setAccessibleName(isWon && medal ? medalName(*medal) : QString());
    picture->setPixmap(prize.pixmap(isWon ? 88 : 56));
    row->addStretch();
    row->addWidget(picture);

    if (session.kind().traits.result == PlayTraits::Result::Score) {
        const int goal = valueIfListed(shared_options::goal, level).value_or(0);
        add("finalScore", goal > 0 ? tr("Score, of %1").arg(goal) : tr("Score"),
            QString::number(game.score()), "score");
        add("finalTime", tr("Time"), formatMinutes(session.ticks()));
        if (!context.record.scores.isEmpty())
            add("finalRecord", tr("Record"), QString::number(context.record.scores.first().score));
    } else {
        add("finalTime", tr("Time"), formatTicks(session.ticks()), "score");
        if (context.record.bestTicks && !game.matchScore())
            add("finalRecord", tr("Record"), formatTicks(*context.record.bestTicks));
        if (const std::optional<int> par = parTicks(level))
            add("finalPar", tr("For gold"), formatTicks(*par).chopped(3));
    }
    row->addStretch();
    return row;
}

QLayout* ResultDetails::createTallies(const Session& session, ThemeLibrary& themes)
{
    const QList<Tally> tallies = session.game().tallies();
    const bool areFew = tallies.size() <= 8;
    constexpr int across = 8;
    const int size = areFew ? 44 : 26;
    auto* used = new QGridLayout;
    used->setVerticalSpacing(0);
    used->setHorizontalSpacing(8);
    for (int index = 0; index < tallies.size(); ++index) {
        QLabel* picture = plainLabel();
        picture->setPixmap(tallyPixmap(session.level(), themes, tallies[index], {size, size}));
        QLabel* count = plainLabel(tr("× %1").arg(tallies[index].count), areFew ? "strong" : nullptr);
        count->setObjectName("tally" + QString::number(index));
        used->addWidget(picture, index / across * 2, index % across, Qt::AlignHCenter);
        used->addWidget(count, index / across * 2 + 1, index % across, Qt::AlignHCenter);
    }
    return used;
}

QWidget* ResultDetails::createTable(const Context& context)
{
    auto* part = new QWidget;
    part->setObjectName("highScores");
    auto* table = new QGridLayout(part);
    table->setContentsMargins({});
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(2);
    table->setColumnStretch(2, 1);
    table->addWidget(plainLabel(tr("High scores with these settings"), "muted"), 0, 0, 1, -1);
    const QList<HighScore>& scores = context.record.scores;
    if (scores.isEmpty())
        table->addWidget(plainLabel(tr("None yet")), 1, 0, 1, -1);
    for (int place = 0; place < scores.size(); ++place) {
        const HighScore& entry = scores[place];
        const QStringList cells{QString::number(place + 1) + u'.', QString::number(entry.score),
                                entry.name.left(20), formatMinutes(entry.ticks),
                                QLocale().toString(entry.when.toLocalTime().date(), QLocale::ShortFormat)};
        for (int column = 0; column < cells.size(); ++column) {
            QLabel* label = plainLabel(cells[column], column == 1 ? "strong" : nullptr);
            if (entry == context.score)
                label->setStyleSheet("color: " + colors::accent.name());
            table->addWidget(label, place + 1, column);
        }
    }
    return part;
}

} // namespace tilecade
