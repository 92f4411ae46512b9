#pragma once

#include "core/result.h"
#include "schema/level_schema.h"

#include <QCoreApplication>

namespace tilecade {

/// The user's named stamps, as a pack in which each level is one. Every call reads the file anew, so running
/// copies share them.
class StampFile {
    Q_DECLARE_TR_FUNCTIONS(StampFile)
public:
    /// These keep the file small enough to read whenever a menu opens.
    static constexpr int longestSide = 100;
    static constexpr int mostStamps = 100;

    explicit StampFile(QString path) : m_path(std::move(path)) {}

    Result<Pack> read() const;
    /// In place of the one with the same name and game, if there is one.
    Result<> add(const LevelSchema& stamp) const;
    Result<> remove(const LevelSchema& stamp) const;

private:
    Result<> replace(const LevelSchema& old, const Pack& added) const;

    QString m_path;
};

} // namespace tilecade
