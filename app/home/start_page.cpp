#include "home/start_page.h"

#include "storage/pack_loader.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

StartPage::StartPage(ThemeLibrary& themes, Library& library, Progress& progress, const QString& editorText)
    : SceneryPage(themes), m_library(&library), m_progress(&progress), m_editorText(editorText),
      m_continue(iconButton({}, {}, "primary")), m_continueLevel(elidingLabel("muted")),
      m_editor(iconButton("edit", editorText))
{
    m_continue->setObjectName("continue");
    m_continueLevel->setAlignment(Qt::AlignCenter);
    m_editor->setObjectName("editor");
    connect(m_continue, &QPushButton::clicked, this, [this] { emit playRequested(levelToContinue()); });
    connect(m_editor, &QPushButton::clicked, this, &StartPage::editorRequested);
    addCommand(*this, {"openFile", {}, QKeySequence::Open}, [this] { emit openRequested(); });
    addCommand(*this, {"pasteCode", {}, QKeySequence::Paste}, [this] { emit pasteRequested(); });
}

QLayout* StartPage::createIconRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const char* name, const QString& icon, const QString& text,
                         void (StartPage::*run)()) {
        QPushButton* button = iconButton(icon, {}, "icon");
        button->setObjectName(name);
        button->setIconSize({22, 22});
        button->setToolTip(text);
        button->setAccessibleName(text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    add("achievementsButton", "trophy", tr("Achievements and records"), &StartPage::achievementsRequested);
    add("joinButton", "network", tr("Play with friends"), &StartPage::friendsRequested);
    add("openButton", "open", tr("Open a file…"), &StartPage::openRequested);
    add("pasteButton", "paste", tr("Play a friend's code from the clipboard (Ctrl+V)"),
        &StartPage::pasteRequested);
    add("settingsButton", "settings", tr("Settings"), &StartPage::settingsRequested);
    add("fullScreenButton", "full-screen", tr("Full screen"), &StartPage::fullScreenToggled);
    add("quitButton", "quit", tr("Quit"), &StartPage::quitRequested);
    return row;
}

LevelChoice StartPage::levelToContinue()
{
    if (const std::optional<Bookmark> mark = m_progress->bookmark())
        packWithProgress(*m_library, mark->packPath, *this); // The library then has it at hand.
    return m_library->levelToContinue(*m_progress);
}

LevelChoice StartPage::refreshContinue()
{
    m_progress->reload();
    LevelChoice next = levelToContinue();
    m_continue->setText(m_progress->bookmark() ? tr("Continue") : tr("Play"));
    m_continueLevel->setText(tr("%1: %2").arg(next.pack.title, next.level().title(next.index)));
    return next;
}

void StartPage::setUnsavedWork(bool hasUnsavedWork)
{
    m_editor->setText(hasUnsavedWork ? tr("Editor: unsaved work") : m_editorText);
    m_editor->setIcon(namedIcon(hasUnsavedWork ? "warning" : "edit"));
}

} // namespace tilecade
