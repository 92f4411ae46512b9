#pragma once

#include "pages/scenery_page.h"
#include "storage/library.h"

class QLabel;
class QPushButton;

namespace tilecade {

/// What the front door and the level list both offer: Continue, the editor, and the row of small buttons.
class StartPage : public SceneryPage {
    Q_OBJECT
public:
    StartPage(ThemeLibrary& themes, Library& library, Progress& progress, const QString& editorText);

    /// The pages show files as they are saved, so they say when the editor holds more.
    void setUnsavedWork(bool hasUnsavedWork);

signals:
    void playRequested(const LevelChoice& choice);
    void pasteRequested();
    void friendsRequested();
    void settingsRequested();
    void editorRequested();
    void achievementsRequested();
    void openRequested();
    void fullScreenToggled();
    void quitRequested();

protected:
    Library& library() const { return *m_library; }
    Progress& progress() const { return *m_progress; }
    QPushButton& continueButton() const { return *m_continue; }
    /// Names the level that Continue plays.
    QLabel& continueLabel() const { return *m_continueLevel; }
    QPushButton& editorButton() const { return *m_editor; }
    QLayout* createIconRow();
    /// Reads the progress again, and returns the level that Continue plays.
    LevelChoice refreshContinue();

private:
    LevelChoice levelToContinue();

    Library* m_library;
    Progress* m_progress;
    QString m_editorText;
    QPushButton* m_continue;
    QLabel* m_continueLevel;
    QPushButton* m_editor;
};

} // namespace tilecade
