#include "support/app_driver.h"

#include "play/menu_overlay.h"
#include "schema/pack_writer.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>

namespace tilecade::test {

AppDriver::AppDriver()
{
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { handleDialog(); });
    m_dialogWatch.setObjectName("dialogWatch");
    m_dialogWatch.start(5);
}

AppDriver::~AppDriver()
{
    if (!m_handlers.isEmpty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog did not come", __FILE__, __LINE__);
}

void AppDriver::launch(const WindowRequest& request)
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(folders());
    QSettings& store = m_window->settings().store();
    // Nothing may leave this computer, or meet another run of the tests.
    store.setValue("network/loopbackOnly", true);
    store.setValue("network/discoveryPort", 10'000 + QCoreApplication::applicationPid() % 20'000);
    if (!m_isNewUser) {
        store.setValue("quickPlay", true);
        for (const char* key : {"battle/rounds", "battle/roundClock", "musicVolume"})
            store.setValue(key, 0);
    }
    m_window->resize(1280, 760);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    m_window->start(request);
    if (!m_isNewUser && page() == "FrontDoor")
        find<QAbstractButton>("allLevels").click();
    QCoreApplication::processEvents();
}

void AppDriver::launch(WindowRequest::Screen screen, const Pack& pack)
{
    putFile(path("pack.json"), writePack(pack));
    launch({screen, path("pack.json")});
}

void AppDriver::edit(const QStringList& rows)
{
    launch(WindowRequest::Screen::Edit, {levelOf(rows)});
}

QString AppDriver::page() const
{
    return QString(m_window->currentWidget()->metaObject()->className()).remove("tilecade::");
}

bool AppDriver::showsResult() const
{
    const auto* menu = m_window->currentWidget()->findChild<MenuOverlay*>();
    return menu && menu->isShowingResult();
}

QString AppDriver::label(const QString& name) const
{
    return find<QLabel>(name).text();
}

QWidget* AppDriver::focus() const
{
    if (!m_window->isActiveWindow()) { // There is no window manager to hand the focus back after a dialog.
        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(m_window.get()))
            qFatal("The window did not become active");
    }
    return m_window->focusWidget();
}

void AppDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyPress(focus(), key, modifiers);
    QTest::keyRelease(focus(), key, modifiers);
}

void AppDriver::keyDown(Qt::Key key) const
{
    QTest::keyPress(focus(), key);
}

void AppDriver::keyUp(Qt::Key key) const
{
    QTest::keyRelease(focus(), key);
}

void AppDriver::type(const QString& text) const
{
    QTest::keyClicks(focus(), text);
}

void AppDriver::clickButton(const QString& name) const
{
    auto& button = find<QAbstractButton>(name);
    QVERIFY2(button.isVisible() && button.isEnabled(), qPrintable(name));
    QTest::mouseClick(&button, Qt::LeftButton);
}

void AppDriver::trigger(const QString& action) const
{
    QVERIFY2(find<QAction>(action).isEnabled(), qPrintable(action));
    find<QAction>(action).trigger();
}

void AppDriver::mouse(QEvent::Type type, QPointF position, Qt::MouseButton button,
                      Qt::KeyboardModifiers modifiers) const
{
    QWidget* viewport = editor().canvas().viewport();
    QMouseEvent event(type, position, viewport->mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
    QCoreApplication::sendEvent(viewport, &event);
}

void AppDriver::hover(QPoint cell, Qt::KeyboardModifiers modifiers) const
{
    mouse(QEvent::MouseMove, editor().canvas().centreOf(cell), Qt::NoButton, modifiers);
}

void AppDriver::click(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    drag({cell}, button, modifiers);
}

void AppDriver::drag(const QList<QPoint>& cells, Qt::MouseButton button,
                     Qt::KeyboardModifiers modifiers) const
{
    const Canvas& canvas = editor().canvas();
    mouse(QEvent::MouseButtonPress, canvas.centreOf(cells.first()), button, modifiers);
    for (const QPoint cell : cells.sliced(1))
        mouse(QEvent::MouseMove, canvas.centreOf(cell), button, modifiers);
    mouse(QEvent::MouseButtonRelease, canvas.centreOf(cells.last()), button, modifiers);
}

bool AppDriver::playUntil(const std::function<bool()>& isDone) const
{
    GameScreen& screen = game();
    for (int tick = 0; tick < 60 * ticksPerSecond && !isDone() && screen.isRunning(); ++tick)
        screen.step();
    return isDone();
}

void AppDriver::answer(const QString& words, const QString& button)
{
    expectDialog([words, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->textFormat() == Qt::PlainText);
        COMPARE_CONTAINS(box->text(), words);
        for (QAbstractButton* candidate : box->buttons()) {
            if (candidate->text().remove(u'&') == button)
                return candidate->click();
        }
        QFAIL(qPrintable("There is no button " + button));
    });
}

void AppDriver::chooseFile(const QString& path)
{
    expectDialog([path](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        if (path.isEmpty())
            return;
        static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void AppDriver::handleDialog()
{
    const QPointer dialog =
        qobject_cast<QDialog*>(QApplication::activeModalWidget()); // Closing may delete it.
    if (!dialog)
        return;
    if (m_leavesSymbols && dialog->inherits("tilecade::SymbolMapDialog")) {
        dialog->reject();
    } else if (m_handlers.isEmpty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("Unexpected dialog: " + (box ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
    } else {
        m_handlers.takeFirst()(*dialog);
    }
    if (dialog && dialog->isVisible())
        dialog->reject();
}

} // namespace tilecade::test
