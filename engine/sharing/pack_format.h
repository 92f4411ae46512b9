#pragma once

#include "sharing/shared_pack.h"

#include <QDir>
#include <QImage>

#include <exception>

namespace tilecade {

/// Thrown inside the formats. openPack() and exportPack() turn it into a Failure.
struct FormatError : std::exception {
    explicit FormatError(QString why) : cause(std::move(why)) {}

    QString cause;
};

struct ExportRequest {
    SharedPack pack;
    QString path;
    /// What a card shows.
    QImage picture = {};
};

struct Export {
    struct File {
        QString path;
        QByteArray bytes;
    };

    /// The one that was asked for comes last.
    QList<File> files;
    /// What the user should know, such as which levels are left out.
    QStringList notes = {};
};

/// One way for levels to come in and go out, beside the pack file. Any thread may use it.
class PackFormat {
public:
    PackFormat() = default;
    virtual ~PackFormat() = default;
    Q_DISABLE_COPY_MOVE(PackFormat)

    virtual QStringList suffixes() const = 0;
    /// Whether the bytes are meant to be of this format, damaged or not.
    virtual bool supports(const QByteArray& bytes) const = 0;
    /// Whether bytes that it supports may yet be a pack file, such as one with a code in a hint.
    virtual bool mayResemblePack(const QByteArray& /*bytes*/) const { return false; }
    /// Files that it refers to are looked for from `folder`.
    virtual OpenedPack read(const QByteArray& bytes, const QDir& folder) const = 0;
    virtual Export write(const ExportRequest& request) const = 0;
};

} // namespace tilecade
