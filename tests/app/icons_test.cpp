#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QImageReader>
#include <QLabel>

using namespace tilecade;
using namespace tilecade::test;

class IconsTest : public QObject {
    Q_OBJECT

    static int countPixels(const QPixmap& picture, const std::function<bool(QColor)>& counts)
    {
        const QImage image = picture.toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += counts(image.pixelColor(x, y)) ? 1 : 0;
        }
        return count;
    }
    static bool isInked(QColor color) { return color.alpha() > 0; }

private slots:
    void initTestCase() { QVERIFY(!QImageReader::supportedImageFormats().contains("svg")); }

    void everyIconIsDrawnAtEveryScale()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            for (const double scale : {1.0, 1.25, 2.0}) {
                const QPixmap picture = namedIcon(file.baseName()).pixmap(QSize(24, 24), scale);
                QCOMPARE(picture.size(), QSize(24, 24) * scale);
                QCOMPARE(picture.devicePixelRatio(), scale);
                QVERIFY2(countPixels(picture, isInked) > 20, qPrintable(file.baseName()));
            }
        }
    }

    void aLargeIconHasSharpEdges()
    {
        const QPixmap picture = namedIcon("tick").pixmap(QSize(100, 100), 4);
        const int blurred = countPixels(picture, [](QColor color) { return color.alpha() % 255 != 0; });
        QVERIFY(blurred < countPixels(picture, isInked) / 10);
    }

    void aDisabledIconLooksIt()
    {
        const QIcon icon = namedIcon("trophy");
        QVERIFY(icon.pixmap(24, QIcon::Disabled).toImage() != icon.pixmap(24).toImage());
    }

    void theWindowHasItsIconAndLogo()
    {
        AppDriver app;
        app.launch();
        QVERIFY(countPixels(app.window().windowIcon().pixmap(32), isInked) > 500);
        const QPixmap logo = app.find<QLabel>("logo").pixmap();
        QVERIFY(logo.width() > 4 * logo.height() && countPixels(logo, isInked) > 500);
    }

    void aCheckBoxShowsItsTick()
    {
        QCheckBox box;
        box.setChecked(true);
        box.adjustSize();
        QVERIFY(countPixels(box.grab(), [](QColor color) { return color == colors::accent; }) > 100);
        QVERIFY(countPixels(box.grab(), [](QColor color) { return color == colors::night; }) > 5);
        QVERIFY(!qApp->styleSheet().contains(".svg"));
    }
};

TILECADE_SUITE(IconsTest)
#include "icons_test.moc"
