#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>

namespace tilecade {

/// One HTML file that plays a pack's platformer levels. It also holds their code, which is what read() takes.
class PageFormat final : public PackFormat {
    Q_DECLARE_TR_FUNCTIONS(PageFormat)

public:
    static constexpr qsizetype usualMostBytes = 400'000;

    static bool canPlay(const LevelSchema& level);

    QStringList suffixes() const override { return {"html", "htm"}; }
    bool supports(const QByteArray& bytes) const override;
    OpenedPack read(const QByteArray& bytes, const QDir& folder) const override;
    Export write(const ExportRequest& request) const override;

private:
    /// Without the levels that it cannot play, which `notes` then names.
    static SharedPack playablePart(const SharedPack& pack, QStringList& notes);
};

} // namespace tilecade
