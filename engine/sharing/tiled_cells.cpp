#include "sharing/tiled_cells.h"

#include "sharing/compression.h"
#include "sharing/pack_format.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QtEndian>

namespace tilecade::tiled {
namespace {

class CellDecoder {
    Q_DECLARE_TR_FUNCTIONS(CellDecoder)

public:
    CellDecoder(QJsonObject layer, qsizetype count) : m_layer(std::move(layer)), m_count(count) {}

    std::vector<quint32> decode(const QJsonValue& data)
    {
        const QString encoding = m_layer["encoding"].toString("csv");
        if (data.isArray()) {
            for (const QJsonValue gid : data.toArray())
                add(gid.toInteger(-1));
        } else if (encoding == u"csv") {
            addCsv(data.toString());
        } else if (encoding == u"base64") {
            addBytes(unpack(data.toString().toLatin1()));
        } else {
            refuse(tr("its encoding \"%1\" is unknown").arg(encoding.left(40)));
        }
        if (std::ssize(m_gids) != m_count)
            refuse(tr("it has %1 cells in place of %2").arg(m_gids.size()).arg(m_count));
        return std::move(m_gids);
    }

private:
    [[noreturn]] void refuse(const QString& cause) const
    {
        throw FormatError(
            tr("the layer \"%1\" cannot be read: %2").arg(m_layer["name"].toString().left(60), cause));
    }

    void add(qint64 gid)
    {
        if (gid < 0 || gid > std::numeric_limits<quint32>::max())
            refuse(tr("cell %1 is not a tile's number").arg(m_gids.size()));
        if (std::ssize(m_gids) == m_count)
            refuse(tr("it holds more cells than its size says"));
        m_gids.push_back(static_cast<quint32>(gid));
    }

    void addCsv(const QString& text)
    {
        QStringView list = QStringView(text).trimmed();
        if (list.endsWith(u','))
            list.chop(1);
        for (const QStringView number :
             list.tokenize(u',', list.isEmpty() ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
            bool isNumber = false;
            const qint64 gid = number.trimmed().toLongLong(&isNumber);
            add(isNumber ? gid : -1);
        }
    }

    QByteArray unpack(QByteArray base64) const
    {
        base64.removeIf([](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
        const auto packed = QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
        const QString method = m_layer["compression"].toString();
        const qsizetype size = m_count * qsizetype{sizeof(quint32)};
        Unpacked bytes = packed.decoded;
        if (method == u"zlib" || method == u"gzip")
            bytes = unpackZlib(packed.decoded, size);
        else if (method == u"zstd")
            bytes = unpackZstd(packed.decoded, size);
        else if (!method.isEmpty())
            refuse(tr("its compression \"%1\" is unknown").arg(method.left(40)));
        if (bytes == Unpacked(UnpackFailure::TooLarge))
            refuse(tr("it unpacks to more cells than its size says"));
        if (!packed || bytes == Unpacked(UnpackFailure::Damaged))
            refuse(tr("its data is damaged"));
        return std::get<QByteArray>(bytes);
    }

    void addBytes(const QByteArray& bytes)
    {
        constexpr qsizetype gidBytes = sizeof(quint32);
        if (bytes.size() % gidBytes != 0)
            refuse(tr("its data is damaged"));
        m_gids.resize(bytes.size() / gidBytes);
        qFromLittleEndian<quint32>(bytes.constData(), std::ssize(m_gids), m_gids.data());
    }

    const QJsonObject m_layer;
    qsizetype m_count;
    std::vector<quint32> m_gids;
};

} // namespace

std::vector<quint32> decodeCells(const QJsonObject& layer, const QJsonValue& data, qsizetype count)
{
    return CellDecoder(layer, count).decode(data);
}

} // namespace tilecade::tiled
