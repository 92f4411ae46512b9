#pragma once

#include "contract/game_kind.h"
#include "document/sign_tags.h"
#include "schema/pack_header.h"

#include <QSet>
#include <QUndoStack>

namespace tilecade {

/// Tells the levels of a document apart, wherever they are moved.
enum class LevelId : quint64 {};
/// Differs after every change to a level.
enum class Revision : quint64 {};
/// Consecutive edits of one gesture, such as a stroke or a run of typing, undo as one step.
enum class Gesture : quint64 { None };

/// All but the rows that a level's analysis depends on: its game, its players and the options that matter.
QJsonObject playSettingsOf(const LevelSchema& level);

/// The pack being edited. Every change goes through the undo stack, and shows the level that it changed.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Starts afresh, unmodified and with nothing to undo. A pack has at least one level.
    void reset(const Pack& pack, int current = 0, const PackHeader& header = {});

    const Pack& pack() const { return m_pack; }
    const PackHeader& header() const { return m_header; }
    int levelCount() const { return static_cast<int>(m_pack.size()); }
    LevelId idAt(int index) const { return m_stamps[index].id; }
    Revision revisionAt(int index) const { return m_stamps[index].revision; }
    /// The revision of the last change to how the level plays. A new name, look or par leaves it.
    Revision playRevisionAt(int index) const { return m_stamps[index].playRevision; }
    Revision playRevision() const { return playRevisionAt(m_current); }

    int currentIndex() const { return m_current; }
    LevelId currentId() const { return idAt(m_current); }
    void setCurrentIndex(int index);
    const LevelSchema& level() const { return m_pack[m_current]; }
    const SymbolGrid& rows() const { return level().rows; }
    /// Null for a level of an unknown game or format, which cannot be changed.
    const GameKind* kind() const;
    /// The cells of the current level that hold a start symbol.
    const QSet<QPoint>& startCells();

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }
    Gesture newGesture() { return Gesture{++m_counter}; }

    /// For an edit that moves cells about: paint() and reshape() take its tags, and keep the texts with the
    /// signs.
    SignTags& signTags() { return m_signTags; }
    SymbolGrid taggedRows() { return m_signTags.taggedRows(level()); }
    SymbolGrid taggedSection(QRect area) { return m_signTags.taggedSection(level(), area); }

    // Edits of the current level. One that changes nothing leaves no undo step.
    /// A symbol of a later format raises the level's, unless that would change cells that are there already.
    void paint(const Patch& patch, const QString& name, Gesture gesture = Gesture::None);
    Result<> reshape(const SymbolGrid& rows, const QString& name, Gesture gesture = Gesture::None);
    void setProperties(const LevelProperties& properties, const QString& name,
                       Gesture gesture = Gesture::None);
    enum class LaterSymbols { Keep, Erase };
    void raiseFormat(LaterSymbols laterSymbols);

    Result<> insertLevel(int index, const LevelSchema& level, const QString& name)
    {
        return insertLevels(index, {level}, name);
    }
    Result<> insertLevels(int index, const Pack& levels, const QString& name);
    /// The last level stays.
    void removeLevel(int index);
    void moveLevel(int from, int to);
    void replacePack(const Pack& pack, const QString& name) { replacePack(pack, m_header, name); }
    void replacePack(const Pack& pack, const PackHeader& header, const QString& name);
    void setHeader(const PackHeader& header, const QString& name);

signals:
    /// Only these cells of the current level changed.
    void cellsChanged(QRect area);
    /// Anything about the current level may have changed.
    void levelChanged();
    /// Another level is shown. levelChanged() follows.
    void levelSwitched();
    void packAboutToChange();
    /// Levels were added, removed or moved.
    void packChanged();
    /// After any change of content.
    void edited();
    /// Undo or redo changed these cells, which may be out of sight.
    void revisited(QRect area);

private:
    friend class PaintCells;
    friend class ChangeLevel;
    friend class ChangePack;

    struct Stamp {
        LevelId id;
        Revision revision;
        Revision playRevision;
    };

    Stamp newStamp();
    void setCell(QPoint cell, Symbol symbol);
    void finishCellEdit(QRect area);
    void assignProperties(const LevelProperties& properties);
    void assignLevel(int index, const LevelSchema& level);
    /// Runs a change to the list of levels and then shows one.
    void rearrange(int current, const std::function<void()>& change);

    Pack m_pack;
    PackHeader m_header;
    QList<Stamp> m_stamps;
    int m_current = 0;
    quint64 m_counter = 0;
    /// Kept up to date cell by cell, so that placing the player costs the same on any level.
    std::optional<QSet<QPoint>> m_startCells;
    QList<Symbol> m_startSymbols;
    SignTags m_signTags;
    QUndoStack m_undoStack;
};

} // namespace tilecade
