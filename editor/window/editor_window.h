#pragma once

#include "analysis/insight.h"
#include "analysis/test_play_tracer.h"
#include "canvas/overview.h"
#include "files/autosave.h"
#include "files/stamp_file.h"
#include "tools/workspace.h"
#include "window/symbol_map_offer.h"

#include <QMainWindow>

class QSettings;

namespace tilecade {

class Canvas;
class EditorPanel;
class EditorStatus;
class PackPanel;
class PalettePanel;
class VerdictBar;

struct EditorFolders {
    QString levels;
    QString recovery;
    QString stampsFile = {};
};

/// The level editor, as a page of the program's window. It plays nothing itself, but asks with signals.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    EditorWindow(ThemeLibrary& themes, const EditorFolders& folders, QWidget* parent = nullptr);
    ~EditorWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace() { return m_workspace; }
    DocumentFiles& files() { return m_files; }
    Autosave& autosave() { return m_autosave; }
    const Analyzer& analyzer() const { return m_insight.analyzer; }
    Insight& insight() { return m_insight; }
    Canvas& canvas() { return *m_canvas; }

    /// The file's name, after a * while it is modified.
    QString title() const;
    /// Takes the runs of a test-play, oldest first: once traced they are drawn, and a win proves the level.
    void showTestPlay(const QList<Replay>& runs);

    /// Asks for a test-play, or says which error prevents it.
    void testPlay(const LevelSchema& level, int players);
    void testPlayFromCursor();
    /// The route on show, in the game's own screen.
    void watchSolution();
    void showFindings();
    void mapSymbols(MapOffer when);
    /// Adds the levels of a code, or of any format but plain rows, after the current one. False for other
    /// text.
    bool pasteLevels(const QByteArray& bytes);
    /// The same for whatever levels the bytes hold.
    void insertLevelsFrom(const QByteArray& bytes);
    /// For File › Open Recent.
    void setRecentFiles(std::function<QStringList()> source) { m_recentFiles = std::move(source); }
    QStringList recentFiles() const { return m_recentFiles ? m_recentFiles() : QStringList(); }
    const StampFile& stamps() const { return m_stamps; }
    ThemeLibrary& themes() const { return *m_themes; }

    /// Makes the widgets anew, in the present language and look. The document and its history stay.
    void rebuild();

    void saveSettings(QSettings& settings) const;
    void restoreSettings(const QSettings& settings);

signals:
    void testPlayRequested(const LevelSchema& level, int players);
    void watchRequested(const Replay& replay);
    /// Other computers are to play the current level, saved or not.
    void hostRequested(const LevelSchema& level);
    void shareRequested();
    void homeRequested();
    void settingsRequested();
    void quitRequested();
    void titleChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void createWidgets();
    void deleteWidgets();
    void createPanels(ThemeLibrary& themes);
    EditorPanel* addPanel(Qt::DockWidgetArea area, const char* name, const QString& title, QWidget* panel);
    void goToCell(QPoint cell);

    ThemeLibrary* m_themes;
    Document m_document;
    Workspace m_workspace{m_document};
    Insight m_insight{m_document};
    TestPlayTracer m_tracer{m_document, m_insight.analyzer};
    Overview m_overview;
    DocumentFiles m_files;
    Autosave m_autosave;
    StampFile m_stamps;
    std::function<QStringList()> m_recentFiles;
    /// Of the map that was opened, if it was one.
    TilePictures m_tilePictures;

    Canvas* m_canvas = nullptr;
    VerdictBar* m_verdictBar = nullptr;
    EditorStatus* m_status = nullptr;
    PalettePanel* m_palette = nullptr;
    PackPanel* m_packPanel = nullptr;
    EditorPanel* m_findings = nullptr;
};

} // namespace tilecade
