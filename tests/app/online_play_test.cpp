#include "games/registry.h"
#include "net/net_play.h"
#include "online/online_screen.h"
#include "storage/progress.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

using namespace tilecade;
using namespace tilecade::test;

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

private slots:
    void theWindowHostsALevelThatWasNeverSaved()
    {
        AppDriver app;
        app.launch(Screen::Edit, {shortWalk()});
        app.click({1, 0});
        app.trigger("host");
        QCOMPARE(app.page(), "ConnectPage");
        app.type("Ann");
        app.find<QSpinBox>("port").setValue(0);
        app.find<QCheckBox>("loopbackOnly").click();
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
        QCOMPARE(app.page(), "OnlineScreen");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("menuTitle"), "Level won", patience);
        QVERIFY(!QFileInfo::exists(app.folders().replays()));
        app.clickButton("leave");
        QCOMPARE(app.page(), "EditorWindow");
        QTRY_VERIFY_WITH_TIMEOUT(!guest.isOpen(), patience);
    }

    void theLobbysBotsComeAlongToTheNextArena()
    {
        AppDriver app;
        app.launch(Screen::Home, builtInPack("arenas"));
        app.trigger("hostChosen");
        app.type("Ann");
        app.find<QSpinBox>("port").setValue(0);
        app.find<QCheckBox>("loopbackOnly").click();
        app.clickButton("connect");
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "LobbyPage", patience);
        NetPlay guest;
        guest.join({"Bo", app.label("invitation")});
        QTRY_VERIFY_WITH_TIMEOUT(guest.level(), patience);
        for (const auto& [list, key] : {std::pair("lobbyBots", Qt::Key_Home), {"lobbyLevel", Qt::Key_Down}}) {
            app.find<QComboBox>(list).setFocus();
            app.key(key);
        }
        const auto offered = [&] { return guest.level().value_or(LevelSchema()); };
        QTRY_COMPARE_WITH_TIMEOUT(offered().name(), builtInPack("arenas").at(1).name(), patience);
        QCOMPARE(optionValue(offered(), u"bots"), 0);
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
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "OnlineScreen", patience);
        app.keyDown(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("menuTitle"), "Level won", patience);
        Progress progress(app.folders());
        progress.reload();
        QCOMPARE(progress.record(contentId(shortWalk())).wins, 1);

        host.reset();
        QTRY_COMPARE_WITH_TIMEOUT(app.page(), "ConnectPage", patience);
        COMPARE_CONTAINS(app.label("connectStatus"), "host");
        QVERIFY(!bytesOf(app.folders().settingsFile()).contains("secret"));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "HomeScreen");
    }
};

TILECADE_SUITE(OnlinePlayTest)
#include "online_play_test.moc"
