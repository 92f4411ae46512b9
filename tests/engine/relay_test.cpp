#include "support/simulated_network.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::net;
using namespace tilecade::test;

class RelayTest : public QObject {
    Q_OBJECT

private slots:
    void roomsHaveOneOwnerAndAreFreed()
    {
        SimulatedNetwork network;
        Computer& relay = network.addRelay({.rooms = 2});
        Computer& first = network.addHost({"Ann"}, &relay, "Den");
        network.pass(100);
        const Computer& same = network.addHost({"Bob"}, &relay, "dEN");
        Computer& second = network.addHost({"Cy"}, &relay, "Attic");
        const Computer& third = network.addHost({"Di"}, &relay, "Shed");
        const Computer& lost = network.addGuest({"Ed"}, relay, "Cellar");
        const Computer& vague = network.addGuest({"Flo"}, relay, "");
        const Computer& misled = network.addHost({"Gus"}, &network.addHost({"Hal"}));
        network.pass(100);
        QCOMPARE(same.endCause(), Cause::RoomNameTaken);
        QCOMPARE(third.endCause(), Cause::RelayFull);
        QCOMPARE(lost.endCause(), Cause::NoRoomOrWrongPassword);
        QCOMPARE(vague.endCause(), Cause::RoomNeeded);
        QCOMPARE(misled.endCause(), Cause::NotRelay);
        first.endpoint()->leave();
        network.pass(100);
        QCOMPARE(relay.relay->rooms(), 1);
        second.isKilled = true;
        network.pass(5000);
        QCOMPARE(relay.relay->rooms(), 0);
    }

    void oneAddressCannotTakeItAll()
    {
        SimulatedNetwork network;
        Computer& relay = network.addRelay({.roomsOfAddress = 2, .linksOfAddress = 3});
        for (const QString room : {"a", "b", "c"}) {
            network.addHost({"Ann"}, &relay, room).address = "greedy";
            network.pass(100);
        }
        QCOMPARE(relay.relay->rooms(), 2);
        Computer& idle = network.addStranger(relay);
        Computer& surplus = network.addStranger(relay);
        idle.address = surplus.address = "greedy";
        network.pass(100);
        QVERIFY(!idle.endCause());
        QCOMPARE(surplus.endCause(), Cause::RelayFull);
        network.pass(5000);
        QCOMPARE(idle.endCause(), Cause::TimedOut);
    }

    void aHostReachesOnlyItsOwnGuests()
    {
        SimulatedNetwork network;
        Computer& relay = network.addRelay();
        network.addHost({"Ann"}, &relay);
        Computer& neighbour = network.addHost({"Cy"}, &relay, "next door");
        network.pass(100);
        const Computer& guest = network.addGuest({"Bob"}, relay);
        network.pass(500);
        neighbour.tunnel->send(guest.uplink, "nonsense", Delivery::Reliable);
        neighbour.tunnel->close(guest.uplink, Cause::Rejected);
        network.pass(500);
        QVERIFY(!guest.endCause());
        QCOMPARE(guest.members().size(), 2);
    }

    void theLogHasALineForEachEvent()
    {
        SimulatedNetwork network;
        Computer& relay = network.addRelay();
        const Computer& host = network.addHost({"Ann"}, &relay, "a\"b");
        network.pass(100);
        const Computer& guest = network.addGuest({"Bob"}, relay, "a\"b");
        network.pass(100);
        network.addHost({"Cy"}, &relay, "two\nlines");
        network.pass(3000);
        relay.relay->leave();
        network.pass(100);
        const QString room = "room \"a\\\"b\"";
        QCOMPARE(network.log,
                 (QStringList{"link 1 from computer-1 opens " + room, "link 2 from computer-2 enters " + room,
                              "link 3 from computer-3 is turned away: bad packet",
                              "link 1 from computer-1 closes " + room + ": relay stopped",
                              "link 2 from computer-2 leaves " + room + ": relay stopped"}));
        QCOMPARE(host.endCause(), Cause::RelayStopped);
        QCOMPARE(guest.endCause(), Cause::RelayStopped);
    }
};

TILECADE_SUITE(RelayTest)
#include "relay_test.moc"
