#include "adventure/contacts.h"

#include "adventure/abilities.h"

namespace tilecade::adventure {
namespace {

/// They are back in their cell a second after they wear out.
void giveBoots(const Contact& contact, int& ticksLeft)
{
    ticksLeft = feel::bootsTicks;
    contact.states.get<Respawns>().schedule(contact.symbol, contact.cell,
                                            contact.around.tick + feel::bootsTicks + ticksPerSecond);
    contact.announce(EventType::Pickup);
}

bool isMiddleIn(const Contact& contact)
{
    const Box& box = contact.player.body.box();
    return box.feet().x() == contact.cell.x() && box.cells().contains(contact.cell);
}

} // namespace

void giveLife(const Contact& contact)
{
    ++contact.lives;
    contact.announce(EventType::Pickup);
}

void giveShield(const Contact& contact)
{
    contact.player.hasShield = true;
    contact.announce(EventType::Pickup);
}

void giveSpeedBoots(const Contact& contact)
{
    giveBoots(contact, contact.player.body.speedBootsTicks);
}

void giveJumpBoots(const Contact& contact)
{
    giveBoots(contact, contact.player.body.jumpBootsTicks);
}

void giveKey(const Contact& contact)
{
    contact.states.get<Locks>().takeKey(contact.symbol);
    contact.announce(EventType::Pickup);
}

void reachCheckpoint(const Contact& contact)
{
    auto& checkpoints = contact.states.get<Checkpoints>();
    // A player who touches two at once must not switch between them in every tick.
    if (const std::optional<QPoint> active = checkpoints.active();
        active && contact.player.body.box().cells().contains(*active))
        return;
    checkpoints.activate(contact.cell);
    contact.announce(EventType::Open, Vector(contact.cell) + Vector(0.5, 0), contact.symbol);
}

void throwPlayer(const Contact& contact)
{
    Body& body = contact.player.body;
    const Box pad = Box::standingIn(contact.cell, feel::springSize);
    if (body.isRising() || !body.box().overlaps(pad) ||
        !contact.states.get<Springs>().release(contact.playerIndex, contact.cell, contact.around.tick))
        return;
    // One who falls onto it gets as high as one who walks into it.
    const int height = body.isJumpHeld() ? feel::heldSpringHeight : feel::springHeight;
    body.throwUp(speedToRise(height - std::max(0, pad.bottom() - body.box().bottom())));
    contact.announce(EventType::Throw);
}

void crumble(const Contact& contact)
{
    if (contact.states.get<CrumblingBlocks>().shake(contact.cell, contact.around.tick))
        contact.announce(EventType::Crumble);
}

void teleport(const Contact& contact)
{
    auto& state = contact.states.get<Teleporters>();
    const std::optional<QPoint> far = state.destinationOf(contact.playerIndex, contact.cell);
    if (!far || !isMiddleIn(contact))
        return;
    Body arrived = contact.player.body;
    arrived.teleportTo(*far, contact.around);
    // It waits until the far end is free.
    if (contact.around.partner && contact.around.partner->overlaps(arrived.box()))
        return;
    contact.player.body = arrived;
    state.noteArrival(contact.playerIndex, arrived.box());
    contact.announce(EventType::Vanish);
    contact.announce(EventType::Appear, middleOf(*far), contact.symbol);
}

void openLock(const Contact& contact)
{
    if (contact.states.get<Locks>().unlock(contact.symbol, contact.cell, contact.around.tick))
        contact.announce(EventType::Open);
}

void pullLever(const Contact& contact)
{
    if (contact.states.get<Levers>().touch(contact.playerIndex))
        contact.announce(EventType::Switch);
}

} // namespace tilecade::adventure
