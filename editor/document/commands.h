#pragma once

#include "document/document.h"

namespace tilecade {

/// Changes cells of one level, and remembers only those.
class PaintCells final : public QUndoCommand {
public:
    /// `properties` are the level's after it, since its format and its signs' texts go with its cells.
    PaintCells(Document& document, const Patch& patch, const LevelProperties& properties, const QString& name,
               Gesture gesture);

    bool isEmpty() const { return m_changes.empty() && !m_otherProperties; }
    void redo() override;
    void undo() override;
    int id() const override { return m_gesture == Gesture::None ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    struct Change {
        qint16 x;
        qint16 y;
        Symbol before;
        Symbol after;
    };
    struct RowLength {
        int y;
        int length;
    };

    void swapProperties();

    Document* m_document;
    int m_level;
    Gesture m_gesture;
    /// Those that are not in the document, if it changes them.
    std::optional<LevelProperties> m_otherProperties;
    std::vector<Change> m_changes;
    /// Short rows that the changes lengthen.
    std::vector<RowLength> m_shortRows;
    QRect m_area;
    bool m_isFirstRun = true;
};

/// Swaps a level for another version of it: a new shape or new properties.
class ChangeLevel final : public QUndoCommand {
public:
    ChangeLevel(Document& document, LevelSchema changed, const QString& name, Gesture gesture);

    void redo() override { swap(); }
    void undo() override { swap(); }
    int id() const override { return m_gesture == Gesture::None ? -1 : 2; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void swap();

    Document* m_document;
    int m_level;
    Gesture m_gesture;
    /// The version that is not in the document. Rows that both have in common are held once.
    LevelSchema m_other;
    bool m_changesRows;
};

/// Adds, removes, replaces or moves levels, or changes the header.
class ChangePack final : public QUndoCommand {
public:
    /// Puts `levels` in place of the `count` levels at an index.
    static std::unique_ptr<ChangePack> splice(Document& document, int index, int count, const Pack& levels,
                                              const QString& name);
    static std::unique_ptr<ChangePack> move(Document& document, int from, int to, const QString& name);

    /// Each call of `toggle` makes the change or takes it back.
    ChangePack(std::function<void()> toggle, const QString& name)
        : QUndoCommand(name), m_toggle(std::move(toggle))
    {}

    void redo() override { m_toggle(); }
    void undo() override { m_toggle(); }

private:
    std::function<void()> m_toggle;
};

} // namespace tilecade
