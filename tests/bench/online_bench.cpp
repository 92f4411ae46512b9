#include "bench/freeze.h"
#include "net/station.h"
#include "online/online_flow.h"
#include "support/levels.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

namespace tilecade::bench {

namespace {

constexpr int onlinePatienceMs = 120'000;

/// The largest field with the most bots, and many dragons. The players are walled in.
LevelSchema heavyField()
{
    QStringList rows{QString("@x&xD").leftJustified(99, u'x'), QString(99, u'x')};
    for (int y = 2; y < 99; ++y) {
        QString row(99, u' ');
        for (int x = y % 3; x < 99; x += 3)
            row[x] = y % 2 == 0 ? u'#' : u'd';
        if (y % 6 == 0)
            row[y] = u'b';
        rows.append(row);
    }
    return test::levelOf("bomber", rows, "{}");
}

/// Nearly the 1 MiB that can be sent. The exit is a few steps from the start.
LevelSchema hugeCourse()
{
    constexpr int width = 2000;
    QStringList rows{{}, {}, QString("@ &   E"), QString(width, u'x')};
    while (rows.size() < 500)
        rows << QString("M   =   ").repeated(width / 8) << QString(width, u'x');
    return test::levelOf("adventure", rows, "{}");
}

/// The other player's computer, on a thread of its own.
class RemoteComputer {
public:
    /// `script` runs before each tick, and gives its buttons.
    RemoteComputer(std::unique_ptr<net::Station> station, const std::function<Buttons(net::Station&)>& script)
        : m_thread([this, station = std::move(station), script] {
              for (auto due = std::chrono::steady_clock::now(); !m_isStopped;
                   std::this_thread::sleep_until(due)) {
                  station->service();
                  if (station->endCause())
                      qFatal("%s", qPrintable(describe(*station->endCause())));
                  station->step(script(*station));
                  due = std::max(due + std::chrono::microseconds(1'000'000 / ticksPerSecond),
                                 std::chrono::steady_clock::now());
              }
          })
    {}
    ~RemoteComputer()
    {
        m_isStopped = true;
        m_thread.join();
    }

private:
    std::atomic<bool> m_isStopped = false;
    std::thread m_thread;
};

/// The network screens in a window, on a temporary home.
class OnlineWindow {
public:
    OnlineWindow()
    {
        QObject::connect(&m_flow, &OnlineFlow::pageRequested, &m_pages, &QStackedWidget::setCurrentWidget);
        m_pages.resize(1280, 760);
        m_pages.show();
        find<QLineEdit>("playerName").setText("Window");
        find<QSpinBox>("port").setValue(0);
        find<QCheckBox>("loopbackOnly").setChecked(true);
        QCoreApplication::processEvents();
    }

    void host(const LevelSchema& level)
    {
        m_flow.host({level}, 0, Occasion::LevelList);
        QTimer::singleShot(10, &m_pages, [this] { click("connect"); });
    }

    void join(const QString& address)
    {
        m_flow.join(std::nullopt);
        find<QLineEdit>("hostAddress").setText(address);
        QTimer::singleShot(10, &m_pages, [this] { click("connect"); });
    }

    void click(const char* button) const { find<QPushButton>(button).click(); }
    void press(Qt::Key key) const { QTest::keyPress(m_pages.currentWidget(), key); }
    QString address() const { return find<QLabel>("invitation").text(); }
    bool showsLobby() const
    {
        return find<QLabel>("lobbyPicture").isVisible() && !find<QWidget>("lobbyProgress").isVisible() &&
               !find<QLabel>("lobbyPicture").pixmap().isNull();
    }
    bool showsGuest() const
    {
        return find<QLabel>("invitation")
            .parentWidget()
            ->findChild<QLabel*>("cardSubtitle")
            ->text()
            .startsWith(u"Not ready yet");
    }
    bool showsGame() const { return m_pages.currentWidget()->inherits("tilecade::PlayScreen"); }
    bool showsResults() const { return find<QLabel>("menuTitle").isVisible(); }

private:
    template <typename Widget>
    Widget& find(const char* name) const
    {
        return *m_pages.findChild<Widget*>(name);
    }

    QTemporaryDir m_home;
    UserFolders m_folders{m_home.filePath("config"), m_home.filePath("data")};
    ThemeLibrary m_themes;
    Progress m_progress{m_folders};
    Settings m_settings{m_folders.settingsFile()};
    QStackedWidget m_pages;
    OnlineFlow m_flow{m_themes, m_progress, m_settings, m_pages};
};

/// True from half a second after the condition first holds, so that what follows it is measured too.
std::function<bool()> shortlyAfter(const std::function<bool()>& condition)
{
    return [condition, since = QElapsedTimer()]() mutable {
        if (!since.isValid() && condition())
            since.start();
        return since.isValid() && since.hasExpired(500);
    };
}

void awaitOnline(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, onlinePatienceMs))
        qFatal("A network benchmark is stuck");
}

void measureHosting(const QString& name, const LevelSchema& level, int playedSeconds, Qt::Key lastKey,
                    Buttons lastButtons)
{
    OnlineWindow window;
    reportFreeze(
        "Hosting " + name, [&] { window.host(level); }, shortlyAfter([&] { return window.showsLobby(); }));
    std::atomic<int> held = 0;
    const RemoteComputer guest(net::Station::join(window.address(), {}, {"Guest"}),
                               [&](const net::Station&) { return Buttons::fromInt(held); });
    awaitOnline([&] { return window.showsGuest(); });
    reportFreeze(
        "Starting " + name, [&] { window.click("startOnline"); },
        shortlyAfter([&] { return window.showsGame(); }));
    QTest::qWait(playedSeconds * 1000);
    const auto end = [&] {
        held = lastButtons.toInt();
        window.press(lastKey);
    };
    reportFreeze("The end of " + name, end, shortlyAfter([&] { return window.showsResults(); }));
}

void measureJoiningHugeCourse()
{
    OnlineWindow window;
    auto station = net::Station::hostAt(net::Address::loopback(0), {"Host"});
    const QString address = station->addresses().first();
    if (!station->host()->setLevel(hugeCourse()))
        qFatal("The course cannot be sent");
    std::atomic<bool> isStartDue = false;
    const RemoteComputer host(std::move(station), [&](const net::Station& own) {
        if (isStartDue.exchange(false) && !own.host()->start(0, net::steadyTime()))
            qFatal("The course does not start");
        return Buttons();
    });
    reportFreeze(
        "Joining a 1 MiB network course", [&] { window.join(address); },
        shortlyAfter([&] { return window.showsLobby(); }));
    reportFreeze(
        "Its start, for the guest", [&] { isStartDue = true; },
        shortlyAfter([&] { return window.showsGame(); }));
}

void measureRejoining()
{
    constexpr int playedTicks = 2 * 60 * ticksPerSecond;
    auto station = net::Station::hostAt(net::Address::loopback(0), {"Host"});
    const QString address = station->addresses().first();
    auto leaver = net::Station::join(address, {}, {"Window"});
    awaitOnline([&] {
        station->service();
        leaver->service();
        return leaver->isEstablished();
    });
    if (!station->host()->setLevel(heavyField()) || !station->host()->start(0, net::steadyTime()))
        qFatal("The field does not start");
    leaver.reset();
    while (station->participant().run()->tick() < playedTicks) {
        station->service();
        station->step({});
    }
    OnlineWindow window;
    const RemoteComputer host(std::move(station), [](const net::Station&) { return Buttons(); });
    reportFreeze(
        "Rejoining a heavy network game after 2 minutes", [&] { window.join(address); },
        shortlyAfter([&] { return window.showsGame(); }));
}

} // namespace

void measureNetworkFreezes()
{
    measureHosting("a heavy network game", heavyField(), 20, Qt::Key_Space, Button::Action);
    measureHosting("a 1 MiB network course", hugeCourse(), 8, Qt::Key_Right, Button::Right);
    measureJoiningHugeCourse();
    measureRejoining();
}

} // namespace tilecade::bench
