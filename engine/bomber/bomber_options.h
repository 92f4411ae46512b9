#pragma once

#include "contract/shared_options.h"

namespace tilecade::bomber::options {

constexpr int longestFieldSide = 99;
constexpr int mostOfAKind = longestFieldSide * longestFieldSide;

inline const Option<int> bombs({"bombs", {QT_TRANSLATE_NOOP("Games", "Bombs")}, IntegerOption{1, 20}, 1});
inline const Option<int>
    power({"power", {QT_TRANSLATE_NOOP("Games", "Power")}, IntegerOption{1, longestFieldSide}, 1});
inline const Option<int>
    botStepMs({"botStepMs", {QT_TRANSLATE_NOOP("Games", "Bot step, ms")}, IntegerOption{100, 5000}, 500});

inline const Option<int> size({.key = "size",
                               .label = {QT_TRANSLATE_NOOP("Games", "Size")},
                               .type = IntegerOption{5, longestFieldSide},
                               .defaultValue = 11,
                               .heading = {QT_TRANSLATE_NOOP("Games", "For generating a field:")}});
inline const Option<int>
    dragons({"dragons", {QT_TRANSLATE_NOOP("Games", "Dragons")}, IntegerOption{0, mostOfAKind}, 0});
inline const Option<int> bombBonuses(
    {"bombBonuses", {QT_TRANSLATE_NOOP("Games", "Bomb bonuses")}, IntegerOption{0, mostOfAKind}, 0});
inline const Option<int> powerBonuses(
    {"powerBonuses", {QT_TRANSLATE_NOOP("Games", "Power bonuses")}, IntegerOption{0, mostOfAKind}, 0});
inline const Option<int> lifeBonuses(
    {"lifeBonuses", {QT_TRANSLATE_NOOP("Games", "Life bonuses")}, IntegerOption{0, mostOfAKind}, 0});
/// Of format 2.
inline const Option<int> specialBonuses(
    {"specialBonuses", {QT_TRANSLATE_NOOP("Games", "Special bonuses")}, IntegerOption{0, mostOfAKind}, 0});
// These two count only in a battle.
inline const Option<int>
    roundsToWin({"roundsToWin", {}, IntegerOption{1, 9}, 1, OptionEffect::PlayerChoice, false});
inline const Option<int>
    roundSeconds({"roundSeconds", {}, IntegerOption{0, 600}, 0, OptionEffect::PlayerChoice, false});
inline const Option<bool> battle({"battle", {QT_TRANSLATE_NOOP("Games", "Battle")}, BooleanOption{}, false});

} // namespace tilecade::bomber::options
