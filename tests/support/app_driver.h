#pragma once

#include "canvas/canvas.h"
#include "play/game_screen.h"
#include "shell/main_window.h"
#include "window/editor_window.h"

#include <QTemporaryDir>

class QDialog;

namespace tilecade::test {

/// The real window on a temporary home, worked as a user would: by keys, the mouse and dialogs.
class AppDriver {
public:
    AppDriver();
    /// Fails the test if a dialog was not expected, or an expected one never came.
    ~AppDriver();
    Q_DISABLE_COPY_MOVE(AppDriver)

    /// Most tests are not about what comes before and after a game. So, until this is called, launch() goes
    /// on from the front door to the level list, and sets quick play, battles of one round, and no music.
    void actAsNewUser() { m_isNewUser = true; }
    /// Starts the program, or starts it again as after a crash.
    void launch(const WindowRequest& request = {});
    /// Writes a pack to path("pack.json") and opens it.
    void launch(WindowRequest::Screen screen, const Pack& pack);
    void edit(const QStringList& rows);

    UserFolders folders() const { return {path("config"), path("data")}; }
    QString path(const QString& name) const { return m_home.filePath(name); }
    MainWindow& window() const { return *m_window; }
    EditorWindow& editor() const { return find<EditorWindow>(); }
    GameScreen& game() const { return find<GameScreen>(); }
    Document& document() const { return editor().document(); }
    QStringList rows() const { return document().rows().toStrings(); }
    /// The class of the page that is showing, such as "HomeScreen".
    QString page() const;

    bool showsResult() const;

    /// Stops the tests if there is none. Of several, the page that is showing or one on it.
    template <typename T>
    T& find(const QString& name = {}) const
    {
        QWidget* showing = m_window->currentWidget();
        T* found = name.isEmpty() ? qobject_cast<T*>(showing) : nullptr;
        found = found ? found : showing->findChild<T*>(name);
        found = found ? found : m_window->findChild<T*>(name);
        if (!found)
            qFatal("There is no %s called '%s'", T::staticMetaObject.className(), qPrintable(name));
        return *found;
    }
    QString label(const QString& name) const;

    /// To the widget with the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void keyDown(Qt::Key key) const;
    void keyUp(Qt::Key key) const;
    void type(const QString& text) const;
    void clickButton(const QString& name) const;
    void trigger(const QString& action) const;

    void hover(QPoint cell, Qt::KeyboardModifiers modifiers = {}) const;
    void click(QPoint cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void drag(const QList<QPoint>& cells, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void mouse(QEvent::Type type, QPointF position, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers = {}) const;

    /// Runs the game's ticks without waiting for the clock, until the condition holds. False after a minute
    /// of them.
    bool playUntil(const std::function<bool()>& isDone) const;

    // Each call deals with one coming dialog, in order.
    void expectDialog(const std::function<void(QDialog&)>& handle) { m_handlers.append(handle); }
    /// A message box with these words is answered with that button.
    void answer(const QString& words, const QString& button);
    /// An empty path cancels.
    void chooseFile(const QString& path);
    /// Until this is called, the offer to map symbols is turned down, since many tests write words for
    /// levels.
    void expectSymbolMap(const std::function<void(QDialog&)>& handle)
    {
        m_leavesSymbols = false;
        expectDialog(handle);
    }
    void expectNoSymbolMap() { m_leavesSymbols = false; }
    bool dialogsAreDone() const { return m_handlers.isEmpty(); }

private:
    void handleDialog();
    QWidget* focus() const;

    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<void(QDialog&)>> m_handlers;
    QTimer m_dialogWatch;
    bool m_leavesSymbols = true;
    bool m_isNewUser = false;
};

} // namespace tilecade::test
