#include "ui/svg_icon.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOption>
#include <QSvgRenderer>

#include <memory>

namespace tilecade {
namespace {

class SvgIconEngine final : public QIconEngine {
public:
    explicit SvgIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new SvgIconEngine(m_path); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return renderer().isValid() ? renderer().defaultSize().scaled(size, Qt::KeepAspectRatio) : QSize();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize pixels = actualSize(size, mode, state);
        const QString key = m_path + QString::asprintf(" %dx%d %d", pixels.width(), pixels.height(), mode);
        QPixmap picture;
        if (!pixels.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = draw(pixels, mode);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    /// Most icons are in menus that never open, so the file is not parsed until it is needed.
    QSvgRenderer& renderer()
    {
        if (!m_renderer)
            m_renderer = std::make_unique<QSvgRenderer>(m_path);
        return *m_renderer;
    }

    QPixmap draw(QSize pixels, QIcon::Mode mode)
    {
        QPixmap picture(pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        renderer().render(&painter);
        painter.end();
        if (mode == QIcon::Normal) // The command line has no style to ask.
            return picture;
        QStyleOption option;
        option.palette = QApplication::palette();
        return QApplication::style()->generatedIconPixmap(mode, picture, &option);
    }

    QString m_path;
    std::unique_ptr<QSvgRenderer> m_renderer;
};

} // namespace

QIcon svgIcon(const QString& path)
{
    return QIcon(new SvgIconEngine(path));
}

} // namespace tilecade
