#include "core/absence.h"
#include "support/simulated_network.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::net;
using namespace tilecade::test;

namespace {

QList<Message> sampleMessages()
{
    const Track track{Button::Left, Button::Left, Button::Action | Button::Up};
    return {Hello{protocolVersion, false, "den", "Zo\u00eb", "1.0"},
            Challenge{QByteArray(nonceBytes, 'n')},
            Answer{QByteArray(proofBytes, 'p')},
            Roster{{{"Ann", 0}, {"Bob", {}, 300, "owl", Presence::Out}}, 1, true, ~quint64{0}},
            FormChoice{"fox"},
            Ping{4000000000U, 150, 7},
            Pong{9},
            Chunk{QByteArray(chunkBytes, 'c'), true, 100},
            Presses{3, {500, 490}, track, true},
            Frame{3, 500, {495, ~quint64{0}}, {{497, track}, {490, Track(mostTicksInFrame, absent)}}},
            Mismatch{3},
            Arrival{5, 77},
            Departure{5, Cause::RoomFull},
            Forward{5, "inner"},
            ReadyChoice{true}};
}

QByteArray randomBytes(Random& random, int count)
{
    QByteArray bytes;
    while (bytes.size() < count)
        bytes.append(static_cast<char>(random.next()));
    return bytes;
}

void damage(QByteArray& packet, Random& random)
{
    const int at = random.below(static_cast<int>(packet.size()));
    switch (random.below(6)) {
    case 0: packet.truncate(at); break;
    case 1: packet += randomBytes(random, random.between(1, 2 * largestPacket)); break;
    case 2: packet = randomBytes(random, random.below(40)); break;
    case 3: packet = encode(sampleMessages()[random.below(std::variant_size_v<Message>)]); break;
    default: packet[at] = static_cast<char>(random.next());
    }
}

/// Three play through a relay, or directly.
struct Trio : SimulatedNetwork {
    explicit Trio(bool isRelayed)
        : relay(addRelay()), host(addHost({"Ann"}, isRelayed ? &relay : nullptr)),
          guest(addGuest({"Bob"}, isRelayed ? relay : host)),
          other(addGuest({"Cy"}, isRelayed ? relay : host))
    {}

    bool start() { return host.host().setLevel(quietArena()) && host.host().start(0, now()); }
    bool othersPlayOn() const
    {
        return !host.endCause() && !other.endCause() && other.run() &&
               other.run()->confirmed().tick() > host.run()->tick() - 40;
    }

    Computer& relay;
    Computer& host;
    Computer& guest;
    Computer& other;
};

} // namespace

class PacketsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAWholeMessageDecodes()
    {
        const QList<Message> messages = sampleMessages();
        QCOMPARE(messages.size(), static_cast<qsizetype>(std::variant_size_v<Message>));
        for (const Message& message : messages) {
            const QByteArray packet = encode(message);
            QCOMPARE(encode(decode(packet).value()), packet);
            for (int length = 0; length < packet.size(); ++length)
                QVERIFY(!decode(packet.first(length)));
            QVERIFY(!decode(packet + '\0'));
        }
    }

    void valuesOutOfBoundsAreRefused()
    {
        for (const QString& name :
             {QString(), QString(longestName + 1, u'a'), QString("a\nb"), QString(" a"), QString("a\u202eb")})
            QVERIFY(!decode(encode(Hello{.playerName = name})));
        QVERIFY(!decode(encode(Presses{1, {0, 0}, Track(mostPredictedTicks + 1)})));
        QVERIFY(!decode(encode(Presses{1, {0, -1}})));
        QVERIFY(!decode(encode(Presses{1, {0, 0}, {absent}})));
        QVERIFY(!decode(encode(Frame{1, 1, {}, {{0, {absent | Button::Left}}}})));
        QVERIFY(!decode(encode(Frame{1, 1, {}, {{longestGame, Track(1)}}})));
        QVERIFY(!decode(encode(Roster{{{"Ann"}}, 1})));
        QVERIFY(!decode(encode(Forward{1, QByteArray(largestPacket, 'a')})));
        QVERIFY(!decodeParcel(encodeParcel(GameParcel{1, "[]", 0, 1, {Track(), Track(longestGame + 1)}})));
        QVERIFY(!decodeParcel(encodeParcel(GameParcel{1, "[]", 0, 2, {Track(), Track()}})));
    }

    void whateverDecodesEncodesAgain()
    {
        Random random(1);
        const QList<Message> messages = sampleMessages();
        for (int count = 0; count < 20000; ++count) {
            QByteArray packet = encode(messages[count % messages.size()]);
            damage(packet, random);
            if (const std::optional<Message> message = decode(packet))
                QVERIFY(decode(encode(*message)));
        }
    }

    void aBadPacketDropsOnlyItsSender()
    {
        for (const bool isRelayed : {false, true}) {
            for (const QByteArray& packet :
                 {QByteArray(), QByteArray("nonsense"), QByteArray(largestPacket, 1), QByteArray(50000, 1),
                  encode(Departure{2, Cause::Rejected}), encode(Presses{1, {9000, 0, 0}}),
                  encode(Presses{1, {0}}), encode(Ping{0, 0, 999})}) {
                Trio trio(isRelayed);
                trio.pass(500);
                QVERIFY(trio.start());
                trio.pass(500);
                trio.guest.send(trio.guest.uplink, packet, Delivery::Reliable);
                trio.pass(1500);
                QCOMPARE(trio.guest.endCause(), Cause::Rejected);
                QVERIFY(trio.othersPlayOn());
            }
        }
    }

    void aFloodDropsOnlyItsSender()
    {
        for (const bool isRelayed : {false, true}) {
            Trio trio(isRelayed);
            trio.pass(500);
            QVERIFY(trio.start());
            for (int count = 0; count < 5000; ++count)
                trio.guest.send(trio.guest.uplink, encode(Ping()), Delivery::Unreliable);
            trio.pass(1500);
            QCOMPARE(trio.guest.endCause(), Cause::TooFast);
            QVERIFY(trio.othersPlayOn());
        }
    }

    void aGuestChecksTheLevelLikeAFile()
    {
        for (const QByteArray level :
             {"[[", "[]", "[[\"no player\"]]", "[{\"game\": \"chess\", \"rows\": [\"@o\"]}]"}) {
            Trio trio(false);
            trio.pass(500);
            trio.host.send(trio.guest.uplink, encode(Chunk{encodeParcel(LevelParcel{level}), true}),
                           Delivery::Reliable);
            trio.pass(100);
            QCOMPARE(trio.guest.endCause(), Cause::BadPacket);
        }
        Trio trio(false);
        trio.pass(500);
        for (int count = 0; count <= largestParcel / chunkBytes; ++count)
            trio.host.send(trio.guest.uplink, encode(Chunk{QByteArray(chunkBytes, 0)}), Delivery::Reliable);
        trio.pass(100);
        QCOMPARE(trio.guest.endCause(), Cause::BadPacket);
    }

    void damagedTrafficCrashesNothing()
    {
        Random random(2);
        int ended = 0;
        for (int count = 0; count < 600; ++count) {
            Trio trio(count % 2 == 0);
            Computer& culprit = count % 3 == 0 ? trio.guest : count % 3 == 1 ? trio.host : trio.relay;
            culprit.tamper = [&random](QByteArray& packet) {
                if (random.below(25) == 0)
                    damage(packet, random);
            };
            trio.pass(300);
            QVERIFY(trio.start());
            trio.host.held = trio.guest.held = Button::Down;
            trio.pass(5500);
            ended += trio.guest.endCause() ? 1 : 0;
            QVERIFY(&culprit != &trio.guest || trio.othersPlayOn());
        }
        QVERIFY(ended > 300);
    }
};

TILECADE_SUITE(PacketsTest)
#include "packets_test.moc"
