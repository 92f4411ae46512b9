#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>

namespace tilecade {

/// Tiled's XML map.
class TmxFormat final : public PackFormat {
    Q_DECLARE_TR_FUNCTIONS(TmxFormat)

public:
    QStringList suffixes() const override { return {"tmx"}; }
    bool supports(const QByteArray& bytes) const override;
    OpenedPack read(const QByteArray& bytes, const QDir& folder) const override;
    Export write(const ExportRequest& request) const override;
};

} // namespace tilecade
