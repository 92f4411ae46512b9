#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>

namespace tilecade {

/// A pack as one word of letters and digits. docs/sharing.md has the layout.
class CodeFormat final : public PackFormat {
    Q_DECLARE_TR_FUNCTIONS(CodeFormat)

public:
    /// What most chat programs take in one message.
    static constexpr int chatLength = 2000;

    static Result<QByteArray> encode(const SharedPack& pack);
    /// The same, for other formats to hold. Throws FormatError.
    static QByteArray codeOf(const SharedPack& pack);
    /// The word around content that is compressed already.
    static QByteArray wrap(const QByteArray& packed);
    /// Every code in a text, as one pack. Throws FormatError.
    static OpenedPack decode(const QByteArray& text);

    QStringList suffixes() const override { return {"txt"}; }
    bool supports(const QByteArray& bytes) const override;
    bool mayResemblePack(const QByteArray& bytes) const override { return bytes.contains('['); }
    OpenedPack read(const QByteArray& bytes, const QDir& folder) const override;
    Export write(const ExportRequest& request) const override;

private:
    /// The compressed content of the code at the start of `rest`, which moves past it.
    static QByteArray takeCode(QByteArrayView& rest);
    static OpenedPack readContent(const QByteArray& content);
};

} // namespace tilecade
