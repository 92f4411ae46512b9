#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>

namespace tilecade {

/// A PNG picture with a code in a text chunk.
class CardFormat final : public PackFormat {
    Q_DECLARE_TR_FUNCTIONS(CardFormat)

public:
    static Result<QByteArray> encode(const QImage& picture, const SharedPack& pack);

    QStringList suffixes() const override { return {"png"}; }
    /// Any common picture, so that one that a site has converted gets the right message.
    bool supports(const QByteArray& bytes) const override;
    OpenedPack read(const QByteArray& bytes, const QDir& folder) const override;
    Export write(const ExportRequest& request) const override;

private:
    static QByteArray textOf(QByteArrayView type, QByteArrayView data);
};

} // namespace tilecade
