#include "sharing/tiled_xml.h"

#include "schema/limits.h"
#include "sharing/pack_formats.h"

#include <QJsonArray>
#include <QXmlStreamReader>

namespace tilecade::tiled {
namespace {

class XmlReader {
    Q_DECLARE_TR_FUNCTIONS(XmlReader)

public:
    explicit XmlReader(const QByteArray& bytes) : m_xml(bytes)
    {
        // Before parsing, since the parser expands some while it is still in the DOCTYPE.
        if (asUtf8(bytes).contains("<!ENTITY"))
            throw FormatError(tr("it declares XML entities, which are never expanded"));
    }

    QJsonObject readRoot()
    {
        m_xml.readNextStartElement();
        const QString type = m_xml.name().toString();
        QJsonObject root = readElement(0);
        root["type"] = type;
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError()) {
            throw FormatError(tr("line %1, column %2: the XML is damaged: %3")
                                  .arg(m_xml.lineNumber())
                                  .arg(m_xml.columnNumber())
                                  .arg(m_xml.errorString()));
        }
        return root;
    }

private:
    static constexpr int mostElements = 500'000;

    QJsonObject attributes() const
    {
        static const QStringList texts{"name", "source", "template", "trans", "value"};
        QJsonObject object;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            const QString name = attribute.name().toString();
            bool isNumber = false;
            const double number = attribute.value().toDouble(&isNumber);
            if (name == u"visible" || name == u"infinite")
                object[name] = attribute.value() != u"0" && attribute.value() != u"false";
            else if (isNumber && !texts.contains(name))
                object[name] = number;
            else
                object[name] = attribute.value().toString();
        }
        return object;
    }

    QJsonObject readElement(int depth)
    {
        if (depth > limits::nesting)
            throw FormatError(limits::nestedTooDeep());
        if (++m_elements > mostElements)
            throw FormatError(tr("it has more than 500,000 layers, tiles and objects"));
        static const QHash<QString, QString> layerTypes{{"layer", "tilelayer"},
                                                        {"objectgroup", "objectgroup"},
                                                        {"group", "group"},
                                                        {"imagelayer", "imagelayer"}};
        QJsonObject object = attributes();
        QHash<QString, QJsonArray> lists;
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            if (name == u"data") {
                readData(object);
            } else if (name == u"properties") {
                object["properties"] = readProperties(depth + 1);
            } else if (name == u"image") {
                const QJsonObject image = readElement(depth + 1);
                object["image"] = image["source"];
                object["imagewidth"] = image["width"];
                object["transparentcolor"] = image["trans"];
            } else if (layerTypes.contains(name)) {
                QJsonObject layer = readElement(depth + 1);
                layer["type"] = layerTypes[name];
                lists["layers"].append(layer);
            } else if (name == u"tileset" || name == u"tile" || name == u"object") {
                lists[name + u's'].append(readElement(depth + 1));
            } else {
                m_xml.skipCurrentElement();
            }
        }
        for (const auto& [key, list] : lists.asKeyValueRange())
            object[key] = list;
        return object;
    }

    QJsonArray readProperties(int depth)
    {
        QJsonArray properties;
        while (m_xml.readNextStartElement()) {
            QJsonObject property = attributes();
            const QString type = property["type"].toString();
            if (type == u"class") {
                QJsonObject members;
                for (const QJsonValue member : readElement(depth + 1)["properties"].toArray())
                    members[member["name"].toString()] = member["value"];
                property["value"] = members;
            } else {
                const QString text =
                    property["value"].toString(m_xml.readElementText(QXmlStreamReader::SkipChildElements));
                property["value"] = type == u"bool"                      ? QJsonValue(text == u"true")
                                    : type == u"int" || type == u"float" ? QJsonValue(text.toDouble())
                                                                         : QJsonValue(text);
            }
            properties.append(property);
        }
        return properties;
    }

    /// Cells stay text until it is known that their layer is wanted. <tile> elements become CSV.
    void readData(QJsonObject& layer)
    {
        const QJsonObject format = attributes();
        layer["encoding"] = format["encoding"].toString("csv");
        layer["compression"] = format["compression"];
        QJsonArray chunks;
        layer["data"] = readCells(&chunks);
        if (!chunks.isEmpty())
            layer["chunks"] = chunks;
    }

    QString readCells(QJsonArray* chunks)
    {
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                text += m_xml.text();
            } else if (m_xml.isStartElement() && chunks && m_xml.name() == u"chunk") {
                QJsonObject chunk = attributes();
                chunk["data"] = readCells(nullptr);
                chunks->append(chunk);
            } else if (m_xml.isStartElement()) {
                const QString gid = m_xml.attributes().value(u"gid"_qs).toString();
                text += (gid.isEmpty() ? u"0"_qs : gid) + u',';
                m_xml.skipCurrentElement();
            }
        }
        return text;
    }

    QXmlStreamReader m_xml;
    int m_elements = 0;
};

QString attributeText(const QJsonValue& value)
{
    return value.isBool() ? QString::number(value.toBool() ? 1 : 0) : value.toVariant().toString();
}

void startElement(QXmlStreamWriter& xml, const QString& name, const QJsonValue& object,
                  const QStringList& keys)
{
    xml.writeStartElement(name);
    for (const QString& key : keys)
        xml.writeAttribute(key, attributeText(object[key]));
    if (object["properties"].isUndefined())
        return;
    xml.writeStartElement("properties");
    for (const QJsonValue property : object["properties"].toArray()) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", property["name"].toString());
        if (property["type"] != "string")
            xml.writeAttribute("type", property["type"].toString());
        xml.writeAttribute("value", property["value"].toVariant().toString());
    }
    xml.writeEndElement();
}

} // namespace

QJsonObject fromXml(const QByteArray& bytes)
{
    return XmlReader(bytes).readRoot();
}

QByteArray toXml(const QJsonObject& map)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map", map,
                 {"version", "orientation", "renderorder", "width", "height", "tilewidth", "tileheight",
                  "infinite", "backgroundcolor", "nextlayerid", "nextobjectid"});

    const QJsonValue tileset = map["tilesets"][0];
    startElement(xml, "tileset", tileset,
                 {"firstgid", "name", "tilewidth", "tileheight", "tilecount", "columns"});
    xml.writeEmptyElement("image");
    xml.writeAttribute("source", tileset["image"].toString());
    xml.writeAttribute("width", attributeText(tileset["imagewidth"]));
    xml.writeAttribute("height", attributeText(tileset["imageheight"]));
    for (const QJsonValue tile : tileset["tiles"].toArray()) {
        startElement(xml, "tile", tile, {"id"});
        xml.writeEndElement();
    }
    xml.writeEndElement();

    const QJsonValue layer = map["layers"][0];
    const int width = layer["width"].toInt();
    QString csv;
    qsizetype index = 0;
    for (const QJsonValue gid : layer["data"].toArray())
        csv += (index++ % width == 0 ? "\n" : "") + QString::number(gid.toInt()) + u',';
    startElement(xml, "layer", layer, {"id", "name", "width", "height"});
    xml.writeStartElement("data");
    xml.writeAttribute("encoding", "csv");
    xml.writeCharacters(csv.chopped(1) + u'\n');
    xml.writeEndDocument();
    return bytes;
}

} // namespace tilecade::tiled
