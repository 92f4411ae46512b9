#include "adventure/adventure_game.h"
#include "adventure/symbols.h"
#include "contract/level_check.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QSet>

using namespace tilecade;
using namespace tilecade::test;

class AdventureChecksTest : public QObject {
    Q_OBJECT

    static constexpr int skyRows = 4;

    static LevelSchema underSky(const QStringList& rows, const QByteArray& options = "{}")
    {
        return levelOf("adventure", QStringList(skyRows, "") + rows, options);
    }

    static bool isWarnedOf(const LevelSchema& level, QPoint cell)
    {
        return std::ranges::any_of(checkLevel(level), [cell](const Problem& problem) {
            return problem.cell == cell && problem.severity == Severity::Warning &&
                   problem.message.contains("until no life is left");
        });
    }

    /// Whether the real game can land a hero who appears at the checkpoint, by steering that changes
    /// every `hold` ticks.
    static bool canLand(LevelSchema level, int hold)
    {
        level.rows.set(*level.rows.find(adventure::hero), emptySymbol);
        level.rows.set(*level.rows.find(adventure::checkpoint), adventure::hero);
        std::vector<AdventureGame> open{AdventureGame(level)};
        QSet<quint64> seen;
        while (!open.empty()) {
            const AdventureGame from = open.back();
            open.pop_back();
            for (const Buttons way : {Buttons(), Buttons(Button::Left), Buttons(Button::Right)}) {
                AdventureGame game = from;
                for (int tick = 0; tick < hold && game.party()[0].isAlive(); ++tick) {
                    game.step({way | Button::Up | Button::Down});
                    if (game.party()[0].isAlive() && game.party()[0].body.isGrounded())
                        return true;
                }
                if (game.party()[0].isAlive() && !seen.contains(game.checksum())) {
                    seen.insert(game.checksum());
                    open.push_back(game);
                }
            }
        }
        return false;
    }

private slots:
    void aDeadlyCheckpointIsWarnedOf_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<bool>("isDeadly");
        const auto row = [](const char* name, const QStringList& rows, bool isDeadly) {
            QTest::newRow(name) << rows << isDeadly;
        };
        row("lava", {" @       C        o ", "xxxxxx!!!!!!!xxxxxxx"}, true);
        row("pit", {" @       C        o ", "xxxxxx       xxxxxxx"}, true);
        row("coins on the way", {" @      oCo       o ", "xxxxxx       xxxxxxx"}, true);
        row("floor", {" @ C o", "xxxxxx"}, false);
        row("platform", {" @   C   o", "xx!!!-!!!x"}, false);
        row("gate", {"_@   C   o", "xx!!!G!!!x"}, false);
        row("steering", {"     C    ", "", "", " @       o", "xxxx!!!xxx"}, false);
        row("shaft", {"    x x   ", "    xCx   ", "    x x   ", " @  x x  o", "xxxxx!xxxx"}, true);
        row("lava overhead", {"   !  ", " @ C o", "xxxxxx"}, true);
        row("lava above the floor", {"     C    ", "   !!!!!  ", "", "", " @       o", "xxxxxxxxxx"}, true);
        row("open exit", {" @       C          ", "xxxxxx   E   xxxxxxx"}, false);
        row("shut exit", {" @       C        o ", "xxxxxx   E   xxxxxxx"}, true);
    }

    void aDeadlyCheckpointIsWarnedOf()
    {
        QFETCH(QStringList, rows);
        QFETCH(bool, isDeadly);
        const LevelSchema level = underSky(rows);
        QCOMPARE(isWarnedOf(level, *level.rows.find(adventure::checkpoint)), isDeadly);
        QCOMPARE(checkLevel(level).size(), isDeadly ? 1 : 0);
    }

    void theWarningBeginsExactlyWhereSteeringFails()
    {
        QSet<bool> outcomes;
        for (const adventure::Form& form : adventure::forms) {
            for (const char gap : {'!', ' '}) {
                for (int drop = 0; drop < 14; ++drop) {
                    for (int distance = 1; distance < 12; ++distance) {
                        const QStringList rows = QStringList{"@o" + QString(distance, u' ') + 'C'} +
                                                 QStringList(drop, "") +
                                                 QStringList{"xxx" + QString(distance, QChar(gap))};
                        const LevelSchema level = underSky(rows, "{heroForm: '" + QByteArray(form.id) + "'}");
                        const bool lands = canLand(level, 1000);
                        QVERIFY2(isWarnedOf(level, {distance + 2, skyRows}) != lands,
                                 qPrintable(form.id + ("\n" + rows.join(u'\n'))));
                        outcomes.insert(lands);
                    }
                }
            }
        }
        QCOMPARE(outcomes.size(), 2);
    }

    void noCheckpointThatCanBeSurvivedIsWarnedOf()
    {
        Random random(5);
        int warned = 0;
        for (int round = 0; round < 300; ++round) {
            LevelSchema level = underSky({"@o   C     ", "xx", "", "", "", "!!!!!!!!!!!"});
            level.setOption("heroForm", adventure::forms.at(round % 3).id);
            for (int count = 0; count < 9; ++count)
                level.rows.set({random.between(2, 10), skyRows + random.between(1, 5)},
                               U"!!!!!!x-"[random.below(8)]);
            if (!isWarnedOf(level, {5, skyRows}))
                continue;
            ++warned;
            QVERIFY2(!canLand(level, 4), qPrintable(level.rows.toStrings().join(u'\n')));
        }
        QVERIFY(warned > 30);
    }

    void theHelpersFormCountsInALevelForTwo()
    {
        const QStringList rows{"@o     C", "", "", "", "", "xxx!!!!!"};
        QVERIFY(!isWarnedOf(underSky(rows, "{heroForm: 'owl', helperForm: 'knight'}"), {7, skyRows}));
        QVERIFY(isWarnedOf(underSky(rows, "{heroForm: 'owl', helperForm: 'knight', needsHelper: true}"),
                           {7, skyRows}));
    }

    void aDeadlyStartIsWarnedOfUnlessTheFallCanWin()
    {
        QVERIFY(isWarnedOf(underSky({"  @    o", "!!!!!!xx"}), {2, skyRows}));
        QVERIFY(isWarnedOf(underSky({"  &   @o", "!!!!!!xx"}), {2, skyRows}));
        QVERIFY(checkLevel(underSky({"@", "", "o", "", "!"})).isEmpty());
    }

    void checkpointsBeyondTheWorkLimitAreSaidToBeUnchecked()
    {
        const QList<Problem> problems = checkLevel(
            underSky(QStringList{"@o", "x"} + QStringList(100, QString(40, u' ') + QString(100, u'C'))));
        COMPARE_CONTAINS(problems.first().message, "until no life is left");
        COMPARE_CONTAINS(problems.last().message, "too many");
    }

    void builtInLevelsHaveNoWarningInAnyForm()
    {
        for (LevelSchema level : builtInPack("adventure")) {
            for (const adventure::Form& form : adventure::forms) {
                level.setOption("heroForm", form.id);
                QVERIFY2(checkLevel(level).isEmpty(), qPrintable(level.name()));
            }
        }
    }

    void monstersOfOneColumnEachFindTheirOwnFloor()
    {
        const SymbolGrid rows = SymbolGrid::fromStrings({"MMM", "M-!", "xMM", "M G", "xxx"});
        const QList<std::optional<QPoint>> expected{QPoint(0, 1), QPoint(1, 0), std::nullopt, QPoint(0, 1),
                                                    QPoint(1, 3), std::nullopt, QPoint(0, 3)};
        QVERIFY(adventure::Monsters::footingsOf(rows, rows.findAll(adventure::monster)) == expected);
    }
};

TILECADE_SUITE(AdventureChecksTest)
#include "adventure_checks_test.moc"
