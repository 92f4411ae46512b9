#include "shell/editor_flow.h"

#include "contract/registry.h"
#include "online/online_flow.h"
#include "play/game_screen.h"
#include "shell/app_context.h"
#include "shell/navigator.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

namespace tilecade {
namespace {

void startTestPlay(Navigator& navigator, const GameScreen::Setup& setup)
{
    if (const Result<> started = navigator.game().start(setup))
        navigator.show(navigator.game());
    else
        showError(&navigator.window(), started.error());
}

} // namespace

EditorFlow::EditorFlow(AppContext& context, Navigator& navigator)
    : m_context(&context), m_navigator(&navigator)
{
    connect(&navigator, &Navigator::editorCreated, this, &EditorFlow::connectEditor);
}

void EditorFlow::connectEditor(EditorWindow& editor)
{
    connect(&editor, &EditorWindow::testPlayRequested, this, &EditorFlow::testPlay);
    connect(&editor, &EditorWindow::watchRequested, this, &EditorFlow::watchSolution);
    connect(&editor, &EditorWindow::hostRequested, this, [this, &editor](const LevelSchema& level) {
        editor.autosave().flush();
        m_navigator->online().host({level}, 0, Occasion::TestPlay);
    });
    connect(&editor, &EditorWindow::homeRequested, this, [this, &editor] {
        if (const Origin& origin = editor.files().origin(); origin.hasFile())
            m_navigator->setListPosition(origin.path, editor.document().currentIndex());
        m_navigator->showHome();
    });
    connect(&editor.files(), &DocumentFiles::originChanged, this, [this, &editor] {
        if (const Origin& origin = editor.files().origin(); origin.hasFile())
            m_context->settings.addRecentFile(origin.path);
    });
}

void EditorFlow::edit(const LevelChoice& choice)
{
    const LevelSchema& level = choice.pack.levels[choice.index];
    if (choice.pack.isBuiltIn())
        editCopy(level, level.title(choice.index));
    else if (m_navigator->editor().files().openAt(choice.pack.path, level, choice.index))
        m_navigator->showEditor();
}

void EditorFlow::editCopy(const LevelSchema& level, const QString& name)
{
    if (m_navigator->editor().files().openCopyOfBuiltIn(level, name))
        m_navigator->showEditor();
}

void EditorFlow::testPlay(const LevelSchema& level, int players)
{
    if (players > seatsOf(level)) {
        showError(&m_navigator->window(), tr("Draw a start for the second player first."));
        return;
    }
    startTestPlay(*m_navigator, {.level = level,
                                 .title = tr("Test-play  ·  Esc returns"),
                                 .occasion = Occasion::TestPlay,
                                 .players = players});
}

void EditorFlow::watchSolution(const Replay& replay)
{
    startTestPlay(
        *m_navigator,
        {.level = replay.level, .title = tr("Solution"), .occasion = Occasion::TestPlay, .replay = replay});
}

void EditorFlow::endTestPlay()
{
    m_navigator->showEditor(); // This files the last run.
    if (const QList<Replay>& runs = m_navigator->game().session()->history(); !runs.isEmpty())
        m_navigator->editor().showTestPlay(runs);
}

void EditorFlow::offerRecovery()
{
    // Looking first spares making the editor at every start.
    if (const auto files = RecoveryFile::abandonedIn(m_context->folders.recovery()); files && files->empty())
        return;
    if (m_navigator->editor().autosave().offerRecovery(m_navigator->window()))
        m_navigator->showEditor();
}

} // namespace tilecade
