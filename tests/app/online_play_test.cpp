#include "contract/registry.h"
#include "net/net_play.h"
#include "online/discovery_settings.h"
#include "online/level_texts.h"
#include "online/run_recorder.h"
#include "play/game_view.h"
#include "play/play_screen.h"
#include "render/level_picture.h"
#include "settings/languages.h"
#include "storage/library.h"
#include "storage/progress.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTimer>

using namespace tilecade;
using namespace tilecade::test;

namespace {

/// The other side of the window's game.
struct RemotePlayer : NetPlay {
    RemotePlayer()
    {
        connect(&loop, &QTimer::timeout, this, [this] { step(held); });
        loop.start(16);
    }

    Buttons held;
    QTimer loop;
};

} // namespace

class OnlinePlayTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;
    static constexpr int patience = 20000;

    static LevelSchema shortWalk()
    {
        LevelSchema level = levelOf("adventure", {"", "", "@ &    E", "xxxxxxxx"}, "{}");
        level.properties.setText("name", "<b>Walk</b>");
        return level;
    }

    static void hostIn(AppDriver& app, const Pack& pack)
    {
        app.launch(Screen::Home, pack);
        app.trigger("hostChosen");
        app.type("Ann");
        app.find<QSpinBox>("port").setValue(0);
        app.clickButton("connect");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);
    }

    static void join(AppDriver& app, const NetPlay& host)
    {
        app.clickButton("joinButton");
        app.clickButton("joinByAddress");
        app.find<QLineEdit>("playerName").setText("Bo");
        app.find<QLineEdit>("hostAddress").setText(host.addresses().first());
        app.clickButton("connect");
        QTRY_VERIFY_WITH_TIMEOUT(app.page() != "ConnectPage", patience);
    }

    static bool showsResults(const AppDriver& app) { return app.find<QLabel>("menuTitle").isVisible(); }

private slots:
    void cleanup() { installLanguage(); }

    void theWindowHostsALevelThatWasNeverSaved()
    {
        AppDriver app;
        app.launch(Screen::Edit, {shortWalk()});
        app.click({1, 0});
        app.trigger("host");
        QCOMPARE(app.page(), "ConnectPage");
        app.type("Ann");
        app.find<QSpinBox>("port").setValue(0);
        app.clickButton("connect");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);
        QCOMPARE(app.label("cardTitle"), "Adventure: <b>Walk</b>");

        NetPlay guest;
        QTimer loop;
        connect(&loop, &QTimer::timeout, &guest, [&] { guest.step(Button::Right); });
        connect(&guest, &NetPlay::gameStarted, &loop, [&] { loop.start(16); });
        guest.join({"Bo", app.label("invitation")});
        QTRY_VERIFY_WITH_TIMEOUT(guest.level(), patience);
        QCOMPARE(guest.level().value_or(LevelSchema()).rows, app.document().rows());
        guest.setForm("owl");
        const auto shows = [&](const QString& text) {
            return std::ranges::count(app.window().currentWidget()->findChildren<QLabel*>(), text,
                                      &QLabel::text) > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(shows("Bo") && shows("Owl"), patience);

        app.clickButton("startOnline");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("menuTitle"), "Level won", patience);
        QVERIFY(!QFileInfo::exists(app.folders().replays()));
        app.clickButton("leave");
        QCOMPARE(app.page(), "EditorWindow");
        QTRY_VERIFY_WITH_TIMEOUT(!guest.isOpen(), patience);
    }

    void aHostedGameIsFoundAndJoinedWithoutAnAddress()
    {
        AppDriver host;
        hostIn(host, builtInPack("arenas"));
        AppDriver guest;
        guest.launch();
        guest.clickButton("joinButton");
        auto& nearby = guest.find<QListWidget>("nearbyGames");
        QTRY_COMPARE_WITH_TIMEOUT(nearby.count(), 1, patience);
        COMPARE_CONTAINS(nearby.item(0)->text(), "Ann: Bomber");
        QTest::mouseClick(nearby.viewport(), Qt::LeftButton, {},
                          nearby.visualItemRect(nearby.item(0)).center());
        guest.type("Bo");
        guest.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(guest.page(), "LobbyPage", patience);

        QTRY_COMPARE_WITH_TIMEOUT(host.label("cardSubtitle"), "Not ready yet: Bo", patience);
        guest.clickButton("ready");
        QTRY_COMPARE_WITH_TIMEOUT(host.label("cardSubtitle"), "Everyone is ready.", patience);
        host.find<QComboBox>("lobbyGame").setFocus();
        host.key(Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT(guest.label("cardTitle").startsWith("Adventure"), patience);

        guest.key(Qt::Key_Escape);
        guest.clickButton("joinButton");
        QTRY_COMPARE_WITH_TIMEOUT(nearby.count(), 1, patience);
        host.key(Qt::Key_Escape);
        QTRY_COMPARE_WITH_TIMEOUT(nearby.count(), 0, patience);
    }

    void aHostCanKeepTheGameUnlisted()
    {
        AppDriver app;
        app.launch(Screen::Home, builtInPack("arenas"));
        const net::GameFinder finder(discoveryChannelIn(app.window().settings().store()));
        QVERIFY(finder.isListening());
        app.trigger("hostChosen");
        app.type("Ann");
        app.find<QSpinBox>("port").setValue(0);
        app.find<QCheckBox>("announces").click();
        app.clickButton("connect");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);
        QTest::qWait(1600);
        QVERIFY(finder.games().isEmpty());
    }

    void theLobbysBotsComeAlongToTheNextArena()
    {
        AppDriver app;
        hostIn(app, builtInPack("arenas"));
        NetPlay guest;
        guest.join({"Bo", app.label("invitation")});
        QTRY_VERIFY_WITH_TIMEOUT(guest.level(), patience);
        for (const auto& [list, key] : {std::pair("lobbyBots", Qt::Key_Home),
                                        {"botSpeed", Qt::Key_Right},
                                        {"rounds", Qt::Key_End},
                                        {"lobbyLevel", Qt::Key_Right}}) {
            app.find<QComboBox>(list).setFocus();
            app.key(key);
        }
        const auto offered = [&] { return guest.level().value_or(LevelSchema()); };
        QTRY_COMPARE_WITH_TIMEOUT(offered().name(), builtInPack("arenas").at(1).name(), patience);
        QCOMPARE(optionValue(offered(), u"bots"), 0);
        QCOMPARE(optionValue(offered(), u"botStepMs"), 200);
        QCOMPARE(optionValue(offered(), u"roundsToWin"), 5);
        QVERIFY(app.window().close());
        QVERIFY(Settings(app.folders().settingsFile()).store().value("network/loopbackOnly").toBool());
    }

    void theWindowJoinsAfterAWrongPasswordAndOutlivesItsHost()
    {
        auto host = std::make_unique<NetPlay>();
        host->host({"Ann", "secret", 0, true});
        QVERIFY(host->setLevel(shortWalk()));
        QTRY_VERIFY_WITH_TIMEOUT(host->isOpen(), patience);

        AppDriver app;
        app.launch();
        app.clickButton("joinButton");
        app.clickButton("joinByAddress");
        app.type("Bo");
        app.find<QLineEdit>("hostAddress").setText(host->addresses().first());
        app.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("connectStatus").contains("password"), patience);
        app.find<QLineEdit>("password").setText("secret");
        app.clickButton("connect");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);

        QTimer loop;
        connect(&loop, &QTimer::timeout, host.get(), [&] { host->step({}); });
        loop.start(16);
        QVERIFY(host->start());
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        app.keyDown(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("menuTitle"), "Level won", patience);
        Progress progress(app.folders());
        QTRY_COMPARE_WITH_TIMEOUT((progress.reload(), progress.record(contentId(shortWalk())).wins), 1,
                                  patience);

        host.reset();
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "ConnectPage", patience);
        COMPARE_CONTAINS(app.label("connectStatus"), "host");
        QVERIFY(!bytesOf(app.folders().settingsFile()).contains("secret"));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "HomeScreen");
    }

    void aGuestStaysOnTheResultsAndItsWinCountsOnce()
    {
        RemotePlayer host;
        host.host({"Ann", {}, 0, true});
        QVERIFY(host.setLevel(shortWalk()));
        AppDriver app;
        app.launch();
        join(app, host);
        QVERIFY(host.start());
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        app.keyDown(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(showsResults(app), patience);
        app.keyUp(Qt::Key_Right);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter}) {
            app.key(key);
            QCOMPARE(app.page(), "PlayScreen");
            COMPARE_CONTAINS(app.label("hint"), "The host chooses");
            app.key(Qt::Key_Escape);
            QVERIFY(showsResults(app));
            QCOMPARE(app.label("menuTitle"), "Level won");
        }

        app.clickButton("leave");
        QTRY_COMPARE_WITH_TIMEOUT(host.members()[1].presence, net::Presence::Out, patience);
        join(app, host);
        QTRY_VERIFY_WITH_TIMEOUT(showsResults(app), patience);
        Progress progress(app.folders());
        QTRY_COMPARE_WITH_TIMEOUT((progress.reload(), progress.achievement("any.wins").count), 1, patience);
        QCOMPARE(progress.record(contentId(shortWalk())).wins, 1);
        QVERIFY(progress.achievement("adventure.team").earned);
    }

    void aRunThatCannotBeWrittenIsKeptInMemory()
    {
        const QTemporaryDir home;
        putFile(home.filePath("file"), "in the way");
        Progress progress({home.filePath("config"), home.filePath("file/data")});
        const QSignalSpy troubles(&progress, &Progress::trouble);
        RunRecorder recorder(progress);
        bool isDone = false;
        recorder.record({shortWalk(), 0, {scriptOf("60R")}}, Status::Won, [&] { isDone = true; });
        QTRY_VERIFY_WITH_TIMEOUT(isDone, patience);
        QCOMPARE(progress.record(contentId(shortWalk())).wins, 1);
        QVERIFY(!troubles.isEmpty());
    }

    void aGuestWhoIsBackIsNotAnnouncedAsGone()
    {
        AppDriver app;
        hostIn(app, {shortWalk()});
        const QString address = app.label("invitation");
        std::optional<RemotePlayer> guest(std::in_place);
        guest->join({"Bo", address});
        guest->held = Button::Right;
        QTRY_VERIFY_WITH_TIMEOUT(guest->isOpen(), patience);
        app.clickButton("startOnline");
        QTRY_VERIFY_WITH_TIMEOUT(showsResults(app), patience);
        guest.reset();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("news"), "Bo has left", patience);

        app.clickButton("lobby");
        guest.emplace().join({"Bo", address});
        QTRY_VERIFY_WITH_TIMEOUT(guest->isOpen(), patience);
        app.clickButton("startOnline");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        QVERIFY(!app.find<QLabel>("news").isVisible());
    }

    void theLobbyShowsTheGameThatStarts_data()
    {
        QTest::addColumn<LevelSchema>("level");
        QTest::newRow("a generated field") << builtInPack("arenas").last();
        QTest::newRow("a chosen form") << shortWalk();
    }

    void theLobbyShowsTheGameThatStarts()
    {
        QFETCH(const LevelSchema, level);
        RemotePlayer host;
        host.host({"Ann", {}, 0, true});
        QVERIFY(host.setLevel(level));
        AppDriver app;
        app.launch();
        join(app, host);
        host.setForm("owl");
        const net::Opening opening = *net::Opening::prepare(host.nextGame().value());
        const QLabel& picture = app.find<QLabel>("lobbyPicture");
        ThemeLibrary themes;
        const QImage expected = renderThumbnail(opening.setup.level, *opening.game, themes, picture.size());
        QTRY_VERIFY_WITH_TIMEOUT(picture.pixmap().toImage() == expected, patience);
        QVERIFY(host.start());
        QCOMPARE(host.game()->checksum(), opening.game->checksum());
        QCOMPARE(host.game()->players(), 2);
    }

    void theLobbySaysWhatIsLoading()
    {
        RemotePlayer host;
        host.host({"Ann", {}, 0, true});
        LevelSchema level = shortWalk();
        level.properties.setText("author", QString(300'000, u'a'));
        QVERIFY(host.setLevel(level));
        AppDriver app;
        app.launch();
        join(app, host);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QProgressBar>("lobbyProgress").isVisible(), patience);
        COMPARE_CONTAINS(app.label("cardSubtitle"), "Loading the level");
        QVERIFY(host.start());
        QStringList said;
        QTRY_VERIFY_WITH_TIMEOUT((said << app.label("cardSubtitle"), app.page() == "PlayScreen"), patience);
        QVERIFY(!said.filter("Loading the game").isEmpty());
        QCOMPARE(said.filter("next one"), QStringList());
    }

    void everybodyReadsBuiltInTextsInTheirOwnLanguage()
    {
        const auto levelIn = [](const QString& language) {
            installLanguage(language);
            return Library({}).pack(":/levels/adventure.json").levels.first();
        };
        const LevelSchema french = levelIn("fr");
        const LevelSchema russian = levelIn("ru");
        QVERIFY(french.name() != russian.name() && french.hint() != russian.hint());
        RemotePlayer host;
        host.host({"Ann", {}, 0, true});
        QVERIFY(host.setLevel(withSharedTexts(russian, 0)));
        const LevelSchema unnamed = withSharedTexts(levelOf("adventure", {"@ E", "xxx"}, "{}"), 2);

        AppDriver app;
        Settings(app.folders().settingsFile()).setLanguage("fr");
        app.launch();
        join(app, host);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("cardTitle").endsWith(french.name()), patience);
        QVERIFY(host.start());
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        QCOMPARE(app.label("levelTitle"), french.name());
        QTRY_COMPARE_WITH_TIMEOUT(app.label("hint"), french.hint().simplified(), patience);

        QCOMPARE(withOwnTexts(unnamed).name(), "Niveau 3");
        LevelSchema namesake = shortWalk();
        namesake.properties.setText("name", builtInPack("adventure").first().name());
        QCOMPARE(withOwnTexts(namesake), namesake);
    }

    void aGuestReadsBuiltInSignsInTheirOwnLanguage()
    {
        RemotePlayer host;
        host.host({"Ann", {}, 0, true});
        QVERIFY(host.setLevel(builtInPack("frost").first()));
        AppDriver app;
        Settings(app.folders().settingsFile()).setLanguage("ru");
        app.launch();
        join(app, host);
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);
        QTRY_COMPARE_WITH_TIMEOUT(host.members().size(), 2, patience);
        QVERIFY(host.start());
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "PlayScreen", patience);
        app.keyDown(Qt::Key_Right);
        QStringList read;
        connect(&app.find<PlayScreen>(), &PlayScreen::aboutToPresent, &app.window(), [&] {
            for (const Caption& caption : app.find<GameView>().captions())
                read.append(caption.text);
        });
        QTRY_VERIFY_WITH_TIMEOUT(!read.isEmpty(), patience);
        disconnect(&app.find<PlayScreen>(), &PlayScreen::aboutToPresent, &app.window(), nullptr);
        QVERIFY(read.first().front().script() == QChar::Script_Cyrillic);
    }

    void aHostSendsBuiltInTextsInEnglish()
    {
        installLanguage("ru");
        const Pack russian = Library({}).pack(":/levels/arenas.json").levels;
        AppDriver app;
        Settings(app.folders().settingsFile()).setLanguage("ru");
        hostIn(app, russian);
        COMPARE_CONTAINS(app.label("cardTitle"), russian.first().name());
        NetPlay guest;
        guest.join({"Bo", app.label("invitation")});
        QTRY_VERIFY_WITH_TIMEOUT(guest.level(), patience);
        QCOMPARE(guest.level().value_or(LevelSchema()).name(), builtInPack("arenas").first().name());
    }
};

TILECADE_SUITE(OnlinePlayTest)
#include "online_play_test.moc"
