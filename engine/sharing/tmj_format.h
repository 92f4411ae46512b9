#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>

namespace tilecade {

/// Tiled's JSON map.
class TmjFormat final : public PackFormat {
    Q_DECLARE_TR_FUNCTIONS(TmjFormat)

public:
    QStringList suffixes() const override { return {"tmj"}; }
    bool supports(const QByteArray& bytes) const override;
    bool mayResemblePack(const QByteArray& bytes) const override
    {
        return bytes.contains("rows") || bytes.contains("levels");
    }
    OpenedPack read(const QByteArray& bytes, const QDir& folder) const override;
    Export write(const ExportRequest& request) const override;
};

} // namespace tilecade
