#include "contract/analysis_hooks.h"
#include "contract/shared_options.h"
#include "home/level_cards.h"
#include "home/level_ratings.h"
#include "schema/pack_writer.h"
#include "search/search.h"
#include "solver/analysis.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace tilecade;
using namespace tilecade::test;

class RatingsTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    static LevelSchema stroll(int length)
    {
        const QString air(length, u' ');
        return levelOf({air, "@" + air.mid(2) + "o", QString(length, u'x')});
    }

    static ListedPack listed(const AppDriver& app, const Pack& levels)
    {
        putFile(app.path("pack.json"), writePack(levels));
        return Library::read(app.path("pack.json"));
    }

    static QString tipOf(const AppDriver& app, int row)
    {
        return app.find<LevelCards>().model()->index(row, 0).data(Qt::ToolTipRole).toString();
    }

    /// The same on every machine: the recorded one, or else a search without the second thread, whose help
    /// comes sooner on a slow machine.
    static Solution firstWinOf(const LevelSchema& level)
    {
        static const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins.json")));
        if (const QStringList scripts = wins[level.name()].toVariant().toStringList(); !scripts.isEmpty()) {
            Solution win{Verdict::Winnable, scriptOf(scripts.first())};
            std::ranges::transform(scripts.mid(1), std::back_inserter(win.otherRoutes), scriptOf);
            return win;
        }
        GameKind alone = *findKind(level);
        alone.analysis = nullptr;
        return searchLevel(alone, level, {.timeLimit = std::chrono::minutes(2)});
    }

    /// The gentlest route of each built-in level that has one, by ratingKey().
    QMap<QString, RatedRoute> m_gentlest;
    /// The names of such levels, each with the suggested one.
    QStringList m_wrongPars;

private slots:
    void initTestCase()
    {
        for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
            for (const LevelSchema& level : packAt(path)) {
                if (!analysisHooksOf(*findKind(level)).timingModel)
                    continue;
                const Analysis won{firstWinOf(level)};
                const bool isCampaign = Library::builtInPaths().contains(path);
                const Analysis analysis =
                    analyzeLevel(level, {.questions = isCampaign ? Question::Gentlest | Question::Fastest
                                                                 : Questions(Question::Gentlest),
                                         .earlier = won});
                if (const int par = shared_options::par.in(level); isCampaign && par != analysis.par)
                    m_wrongPars.append(
                        QStringLiteral("%1: %2").arg(level.name()).arg(analysis.par.value_or(0)));
                QVERIFY2(analysis.gentlest, qPrintable(level.name()));
                m_gentlest.insert(ratingKey(level, contentId(level)), *analysis.gentlest);
            }
        }
    }

    /// With TILECADE_WRITE_RATINGS set, it writes the file anew.
    void builtInRatingsAreThoseOfTheAnalysis()
    {
        Ratings ratings;
        for (const auto& [key, route] : m_gentlest.asKeyValueRange())
            ratings.insert(key, route.difficulty);
        if (qEnvironmentVariableIsSet("TILECADE_WRITE_RATINGS")) {
            putFile(dataPath("../../resources/ratings.json"), writeRatings(ratings));
            QSKIP("The ratings are written. Build again.");
        }
        QCOMPARE(writeRatings(readRatings(LevelRatings::builtInFile)), writeRatings(ratings));
    }

    void theCampaignHasTheSuggestedPars()
    {
        QVERIFY2(m_wrongPars.isEmpty(), qPrintable(m_wrongPars.join("; ")));
    }

    void eachWorldGetsHarderAndTheFirstHasNoTightMove()
    {
        for (const QString& path :
             Library::builtInPaths() + QStringList{":/levels/frost.json", ":/levels/clockworks.json"}) {
            QList<Difficulty> curve;
            for (const LevelSchema& level : packAt(path)) {
                const RatedRoute& route = m_gentlest[ratingKey(level, contentId(level))];
                curve.append(route.difficulty);
                QVERIFY2(path != Library::builtInPaths().first() ||
                             route.window() > TimedMove::widestTightWindow,
                         qPrintable(level.name()));
            }
            QStringList names;
            std::ranges::transform(curve, std::back_inserter(names), difficultyName);
            QVERIFY2(std::ranges::is_sorted(curve), qPrintable(path + ": " + names.join(u' ')));
        }
    }

    void builtInCardsAreRatedWithoutAnyWork()
    {
        AppDriver app;
        app.launch();
        COMPARE_CONTAINS(tipOf(app, 0), "Difficulty: Easy");
        LevelRatings ratings(app.folders().ratingsFile());
        for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
            const ListedPack pack = Library::read(path);
            QList<int> all(pack.levels.size());
            std::iota(all.begin(), all.end(), 0);
            ratings.rate(pack, all);
            QVERIFY2(!ratings.isRating(), qPrintable(path));
        }
    }

    void onlyTheCardsInSightAreRated()
    {
        AppDriver app;
        Pack levels;
        for (int length = 4; length < 64; ++length)
            levels.append(stroll(length));
        app.launch(WindowRequest::Screen::Home, levels);
        QTRY_VERIFY_WITH_TIMEOUT(tipOf(app, 5).contains("Difficulty: Easy"), patienceMs);
        app.find<LevelCards>().scrollToBottom();
        QTRY_VERIFY_WITH_TIMEOUT(tipOf(app, 59).contains("Difficulty: Easy"), patienceMs);
        QVERIFY(!tipOf(app, 30).contains("Difficulty"));
        app.launch(WindowRequest::Screen::Home, levels);
        COMPARE_CONTAINS(tipOf(app, 5), "Difficulty: Easy");
    }

    void aCancelledLevelIsRatedWhenItIsWantedAgain()
    {
        const AppDriver app;
        const ListedPack pack = listed(app, {stroll(8), stroll(9), levelOf({" x ", "@xo", "xxx"})});
        LevelRatings ratings(app.folders().ratingsFile(), std::chrono::milliseconds(patienceMs));
        ratings.rate(pack, {0, 1});
        ratings.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!ratings.isRating(), patienceMs);
        QVERIFY(!ratings.difficultyOf(pack, 0) && !ratings.difficultyOf(pack, 1));
        ratings.rate(pack, {0, 2});
        QTRY_VERIFY_WITH_TIMEOUT(!ratings.isRating(), patienceMs);
        QVERIFY(ratings.difficultyOf(pack, 0) == Difficulty::Easy);
        QVERIFY(readRatings(app.folders().ratingsFile()) ==
                Ratings({{pack.ids[0], Difficulty::Easy}, {pack.ids[2], std::nullopt}}));
    }

    void aLevelThatTimedOutIsLeftUntilTheNextStart()
    {
        const AppDriver app;
        const ListedPack pack = listed(app, {stroll(40)});
        LevelRatings ratings(app.folders().ratingsFile(), {});
        ratings.rate(pack, {0});
        QTRY_VERIFY_WITH_TIMEOUT(!ratings.isRating(), patienceMs);
        ratings.rate(pack, {0});
        QVERIFY(!ratings.isRating());
        QVERIFY(readRatings(app.folders().ratingsFile()).isEmpty());
    }

    void aRatingIsForSoManyPlayersAndTheirForms()
    {
        LevelSchema level = builtInPack("adventure").first();
        const QString id = contentId(level);
        QSet<QString> keys{ratingKey(level, id)};
        shared_options::needsTwo.set(level, true);
        keys.insert(ratingKey(level, id));
        const OptionSpec& form = *findKind(level)->option(findKind(level)->seatOptions.last());
        level.setOption(form.key, std::get<ChoiceOption>(form.type).choices.last().value);
        keys.insert(ratingKey(level, id));
        QCOMPARE(contentId(level), id);
        QCOMPARE(keys.size(), 3);
    }

    void storedRatingsOpenWholeAndOtherVersionsAreIgnored()
    {
        const AppDriver app;
        QByteArray bytes = bytesOf(dataPath("stored/ratings-1.json"));
        putFile(app.path("ratings.json"), bytes);
        QVERIFY(readRatings(app.path("ratings.json")) ==
                Ratings({{"00112233445566778899aabbccddeeff", Difficulty::Hard},
                         {"ffeeddccbbaa99887766554433221100", std::nullopt}}));
        for (const QByteArray& other : {bytes.left(70), QByteArray(bytes).replace("\": 1", "\": 2")}) {
            putFile(app.path("ratings.json"), other);
            QVERIFY(readRatings(app.path("ratings.json")).isEmpty());
        }
    }
};

TILECADE_SUITE(RatingsTest)
#include "ratings_test.moc"
