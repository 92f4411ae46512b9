#pragma once

#include "replay/replay.h"

#include <QObject>

namespace tilecade {

class EditorWindow;
class Navigator;
struct AppContext;
struct LevelChoice;

/// The ways into the editor and out of it: editing a level, test-play, and unsaved work from an earlier run.
class EditorFlow : public QObject {
    Q_OBJECT

public:
    EditorFlow(AppContext& context, Navigator& navigator);

    void edit(const LevelChoice& choice);
    /// For a level that has no pack to be saved in.
    void editCopy(const LevelSchema& level, const QString& name);
    /// Back to the editor, which draws the runs.
    void endTestPlay();
    void offerRecovery();

private:
    void connectEditor(EditorWindow& editor);
    void testPlay(const LevelSchema& level, int players);
    void watchSolution(const Replay& replay);

    AppContext* m_context;
    Navigator* m_navigator;
};

} // namespace tilecade
