#include "replay/replay.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QLineF>

using namespace tilecade;
using namespace tilecade::test;

class TrailTest : public QObject {
    Q_OBJECT

    static double longestStepOf(const Trail::Track& track)
    {
        double longest = 0;
        for (const Path& line : track.lines) {
            for (qsizetype index = 1; index < line.size(); ++index)
                longest = std::max(longest, QLineF(line[index - 1], line[index]).length());
        }
        return longest;
    }

private slots:
    void eachPlayersDeathHasACrossAndBreaksTheLine()
    {
        const LevelSchema level =
            levelOf("adventure", {"", "", "    &  @     o", "xxx!xxxxxx!!xx"}, "{lives: 9}");
        const Trail trail = traceReplay({level, 0, {scriptOf("35R 90-"), scriptOf("14L")}});
        QCOMPARE(trail.tracks.size(), 2);
        for (const Trail::Track& track : trail.tracks) {
            QCOMPARE(track.deaths.size(), 1);
            QCOMPARE(track.lines.size(), 2);
            QCOMPARE(track.lines.first().last(), track.deaths.first());
            QVERIFY(longestStepOf(track) < 0.5);
        }
        QVERIFY(trail.tracks[0].deaths.first().x() > 10);
        QVERIFY(trail.tracks[1].deaths.first().x() < 4);
    }

    void aLostLifeHasACrossButALostShieldHasNone()
    {
        const Trail bombed =
            traceReplay({levelOf("bomber", {"L@  xD"}, "{}"), 0, {scriptOf("1A 20R 130- 40L 1A 120-")}});
        QCOMPARE(bombed.end, Status::Playing);
        QCOMPARE(bombed.tracks.first().deaths.size(), 1);
        QCOMPARE(bombed.tracks.first().lines.size(), 1);

        const auto deaths = [](const QString& row) {
            const LevelSchema level = levelOf("adventure", {"", "", row, "xxxxxxxxxxxxx"}, "{}");
            return traceReplay({level, 0, {scriptOf("50R")}}).tracks.first().deaths.size();
        };
        QCOMPARE(deaths("@    M      E"), 1);
        QCOMPARE(deaths("@s   M      E"), 0);
    }

    void aSnakesLineBreaksAtTheEdge()
    {
        const LevelSchema level = levelOf("snake", {"      ", ">@    ", "      "}, "{borders: false}");
        const Trail::Track track = traceReplay({level, 0, {scriptOf("200-")}}).tracks.first();
        QVERIFY(track.lines.size() > 1);
        QCOMPARE(longestStepOf(track), 1);
    }

    void aFastFallIsOneLine()
    {
        LevelSchema level{SymbolGrid(QSize(2, 900))};
        level.rows.set({0, 1}, U'@');
        level.rows.set({1, 0}, U'o');
        const Trail::Track track = traceReplay({level, 0, {scriptOf("900-")}}).tracks.first();
        QVERIFY(longestStepOf(track) > 2);
        QCOMPARE(track.lines.size(), 1);
        QCOMPARE(track.deaths.size(), 1);
    }
};

TILECADE_SUITE(TrailTest)
#include "trail_test.moc"
