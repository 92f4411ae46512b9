#pragma once

#include "analysis/analyzer.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace tilecade {

/// What is wrong with the current level, with a cure for look-alike symbols.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, const Analyzer& analyzer, QWidget* parent = nullptr);

    /// What the reader noticed about the file's spelling, for each level as the document has them now.
    void setFileNotes(const QList<QList<Problem>>& notes);

signals:
    void cellChosen(QPoint cell);

private:
    void refresh();
    void replaceLookAlikes();

    Document* m_document;
    const Analyzer* m_analyzer;
    QListWidget* m_list;
    QPushButton* m_replace;
    std::map<LevelId, QList<Problem>> m_fileNotes;
    std::optional<QList<Problem>> m_shown;
};

} // namespace tilecade
