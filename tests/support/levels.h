#pragma once

#include "contract/game.h"
#include "core/random.h"
#include "replay/replay.h"

namespace tilecade::test {

/// A path in tests/data.
QString dataPath(const QString& name);
QByteArray bytesOf(const QString& path);
void putFile(const QString& path, const QByteArray& bytes);
/// Stops the tests if it cannot be read.
Pack packAt(const QString& path);

QStringList campaignFiles();
QStringList arcadeFiles();
/// Such as "bomber".
Pack builtInPack(const QString& name);
/// Of all its worlds.
Pack adventureLevels();
/// A file of other people's, which may be absent.
QString publicPath(const QString& name);
/// Other people's packs, from a folder beside the checkout. Empty where that is absent.
QStringList publicPackFiles();

LevelSchema levelOf(const QStringList& rows);
/// `options` is a JSON object.
LevelSchema levelOf(const QString& game, const QStringList& rows, const QByteArray& options);
InputScript scriptOf(const QString& text);
/// Steps through the longer of two players' scripts, whatever the status.
void play(Game& game, const QString& first, const QString& second = {});

/// A small playable level with a bit of everything.
LevelSchema randomLevel(Random& random);
InputScript randomScript(Random& random, int ticks);

} // namespace tilecade::test
