#pragma once

#include "adventure/adventurer.h"
#include "adventure/tiles.h"

namespace tilecade::adventure {

// What the tiles do to a player who meets them. Each is a TileEffect.

void giveLife(const Contact& contact);
void giveShield(const Contact& contact);
void giveSpeedBoots(const Contact& contact);
void giveJumpBoots(const Contact& contact);
void giveKey(const Contact& contact);
void reachCheckpoint(const Contact& contact);
void throwPlayer(const Contact& contact);
void crumble(const Contact& contact);
void teleport(const Contact& contact);
void openLock(const Contact& contact);
void pullLever(const Contact& contact);

template <typename State, Symbol Gate>
void openGates(const Contact& contact)
{
    if (contact.states.get<State>().press())
        contact.announce(EventType::Open, middleOf(contact.cell), Gate);
}

} // namespace tilecade::adventure
