#include "netplay/game_directory.h"
#include "netplay/messages.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class AnnouncementTest : public QObject {
    Q_OBJECT

    static net::Announcement sample(quint64 session = 1)
    {
        return {.release = "1.0",
                .session = session,
                .port = 47800,
                .hostName = "Zo\u00eb",
                .game = "bomber",
                .levelName = "Crossfire",
                .players = 2,
                .seats = 4,
                .hasPassword = true};
    }

private slots:
    void onlyAWholeAnnouncementInBoundsIsHeard()
    {
        const QByteArray packet = net::encodeAnnouncement(sample());
        QCOMPARE(net::decodeAnnouncement(packet), sample());
        for (qsizetype size = 0; size < packet.size(); ++size)
            QVERIFY(!net::decodeAnnouncement(packet.first(size)));
        QVERIFY(!net::decodeAnnouncement(QByteArray(packet + 'x')));
        QVERIFY(!net::decodeAnnouncement(net::encode(net::Hello{.playerName = "Ann"})));

        QList<net::Announcement> wrong(4, sample());
        wrong[0].port = 0;
        wrong[1].players = 5;
        wrong[2].hostName = "two\nlines";
        wrong[3].hostName = QString(33, u'a');
        for (const net::Announcement& announcement : std::as_const(wrong))
            QVERIFY(!net::decodeAnnouncement(net::encodeAnnouncement(announcement)));
    }

    void aLongNameIsCutBetweenCharacters()
    {
        net::Announcement wordy = sample();
        wordy.levelName = u'a' + QString("\U0001f4a3").repeated(5000);
        QCOMPARE(net::decodeAnnouncement(net::encodeAnnouncement(wordy)).value_or(sample()).levelName,
                 wordy.levelName.first(39));
    }

    void aGameIsListedOnceAndForgottenWhenItFallsSilent()
    {
        net::GameDirectory directory;
        directory.hear("192.0.2.1", net::encodeAnnouncement(sample()), net::Time(0));
        directory.hear("192.0.2.1", net::encodeAnnouncement(sample()), net::Time(1000));
        directory.hear("192.0.2.2", net::encodeAnnouncement(sample()), net::Time(4000));
        directory.forgetSilent(net::Time(4400));
        QCOMPARE(directory.games(), (QList<net::NearbyGame>{{"192.0.2.1", sample()}}));
        directory.forgetSilent(net::Time(4500));
        QVERIFY(directory.games().isEmpty());
    }

    void aFloodFillsNoMoreThanItsShare()
    {
        net::GameDirectory directory;
        for (int session = 0; session < 100; ++session)
            directory.hear("192.0.2.1", net::encodeAnnouncement(sample(session)), {});
        QCOMPARE(directory.games().size(), net::GameDirectory::mostGamesAtAddress);
        for (int session = 100; session < 200; ++session)
            directory.hear("192.0.2." + QString::number(session), net::encodeAnnouncement(sample(session)),
                           {});
        QCOMPARE(directory.games().size(), net::GameDirectory::mostGames);
    }
};

TILECADE_SUITE(AnnouncementTest)
#include "announcement_test.moc"
