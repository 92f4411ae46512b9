#include "document/document.h"

#include "contract/registry.h"
#include "contract/shared_options.h"
#include "document/commands.h"
#include "document/later_symbols.h"
#include "schema/limits.h"

namespace tilecade {

QJsonObject playSettingsOf(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    QJsonObject options = level.options();
    for (const OptionSpec& spec : kind ? kind->options : QList<OptionSpec>()) {
        // A wrong value stays, since it may be an error.
        if (spec.effect == OptionEffect::Presentation && spec.valueIn(options) == options.value(spec.key))
            options.remove(spec.key);
    }
    return {{"game", level.game()},
            {"format", level.properties.value(u"format")},
            {"players", fewestPlayers(level)},
            {"options", options}};
}

Document::Document(QObject* parent) : QObject(parent)
{
    m_pack.append(gameKinds().first()->starterLevel());
    m_stamps.append(newStamp());
}

Document::~Document()
{
    m_undoStack.blockSignals(true); // It announces its own emptying, to listeners that may be half gone.
}

Document::Stamp Document::newStamp()
{
    ++m_counter;
    return {LevelId{m_counter}, Revision{m_counter}, Revision{m_counter}};
}

void Document::reset(const Pack& pack, int current, const PackHeader& header)
{
    m_undoStack.clear();
    rearrange(current, [&] {
        m_pack = pack;
        m_header = header;
        m_stamps.clear();
        while (m_stamps.size() < m_pack.size())
            m_stamps.append(newStamp());
    });
}

void Document::setCurrentIndex(int index)
{
    if (index == m_current || index < 0 || index >= levelCount())
        return;
    m_current = index;
    m_startCells.reset();
    emit levelSwitched();
    emit levelChanged();
}

const GameKind* Document::kind() const
{
    return findKind(level());
}

const QSet<QPoint>& Document::startCells()
{
    if (m_startCells)
        return *m_startCells;
    m_startCells.emplace();
    m_startSymbols.clear();
    for (const SymbolInfo& info : kind() ? kind()->symbols : QList<SymbolInfo>()) {
        if (info.role != SymbolRole::Start)
            continue;
        m_startSymbols.append(info.symbol);
        for (const QPoint cell : rows().findAll(info.symbol))
            m_startCells->insert(cell);
    }
    return *m_startCells;
}

void Document::paint(const Patch& patch, const QString& name, Gesture gesture)
{
    if (!kind())
        return;
    const Patch plain = m_signTags.untagged(patch);
    LevelProperties properties = level().properties;
    if (hasLaterSymbol(plain, *kind()) && laterSymbolsIn(rows(), *kind()).isEmpty())
        properties = inNewestFormat(properties, *kind());
    properties = m_signTags.propertiesAfter({rows(), properties}, patch);
    auto command = std::make_unique<PaintCells>(*this, plain, properties, name, gesture);
    if (!command->isEmpty())
        m_undoStack.push(command.release());
}

Result<> Document::reshape(const SymbolGrid& rows, const QString& name, Gesture gesture)
{
    if (const Result<const GameKind*> known = kindOf(level()); !known)
        return Failure{known.error()};
    if (const std::optional<QString> broken = limits::checkLevelSize(rows.width(), rows.height()))
        return Failure{tr("Not changed: %1").arg(*broken)};
    if (const LevelSchema changed = m_signTags.withRows(level(), rows); changed != level())
        m_undoStack.push(new ChangeLevel(*this, changed, name, gesture));
    return {};
}

void Document::raiseFormat(LaterSymbols laterSymbols)
{
    const LevelSchema raised{laterSymbols == LaterSymbols::Erase ? withoutLaterSymbols(rows(), *kind())
                                                                 : rows(),
                             inNewestFormat(level().properties, *kind())};
    m_undoStack.push(new ChangeLevel(*this, raised, tr("Raise Format"), Gesture::None));
}

void Document::setProperties(const LevelProperties& properties, const QString& name, Gesture gesture)
{
    if (properties != level().properties)
        m_undoStack.push(new ChangeLevel(*this, {rows(), properties}, name, gesture));
}

Result<> Document::insertLevels(int index, const Pack& levels, const QString& name)
{
    if (levelCount() + levels.size() > limits::levels)
        return Failure{tr("Not changed: %1").arg(limits::tooManyLevels())};
    m_undoStack.push(ChangePack::splice(*this, index, 0, levels, name).release());
    return {};
}

void Document::removeLevel(int index)
{
    if (levelCount() > 1)
        m_undoStack.push(ChangePack::splice(*this, index, 1, {}, tr("Delete Level")).release());
}

void Document::moveLevel(int from, int to)
{
    if (from != to && to >= 0 && to < levelCount())
        m_undoStack.push(ChangePack::move(*this, from, to, tr("Move Level")).release());
}

void Document::replacePack(const Pack& pack, const PackHeader& header, const QString& name)
{
    if (pack == m_pack) {
        setHeader(header, name);
        return;
    }
    m_undoStack.beginMacro(name);
    setHeader(header, name);
    m_undoStack.push(ChangePack::splice(*this, 0, levelCount(), pack, name).release());
    m_undoStack.endMacro();
}

void Document::setHeader(const PackHeader& header, const QString& name)
{
    const auto toggle = [this, other = header]() mutable {
        std::swap(m_header, other);
        emit edited();
    };
    if (header != m_header)
        m_undoStack.push(new ChangePack(toggle, name));
}

void Document::setCell(QPoint cell, Symbol symbol)
{
    m_pack[m_current].rows.set(cell, symbol);
    if (!m_startCells)
        return;
    if (m_startSymbols.contains(symbol))
        m_startCells->insert(cell);
    else
        m_startCells->remove(cell);
}

void Document::finishCellEdit(QRect area)
{
    m_stamps[m_current].revision = Revision{++m_counter};
    m_stamps[m_current].playRevision = m_stamps[m_current].revision;
    emit cellsChanged(area);
    emit edited();
}

void Document::assignProperties(const LevelProperties& properties)
{
    m_pack[m_current].properties = properties;
    emit levelChanged();
}

void Document::assignLevel(int index, const LevelSchema& level)
{
    setCurrentIndex(index);
    m_stamps[index].revision = Revision{++m_counter};
    if (!level.rows.rows().isSharedWith(rows().rows()) ||
        playSettingsOf(level) != playSettingsOf(m_pack[index]))
        m_stamps[index].playRevision = m_stamps[index].revision;
    m_pack[index] = level;
    m_startCells.reset();
    emit levelChanged();
    emit edited();
}

void Document::rearrange(int current, const std::function<void()>& change)
{
    const LevelId shown = idAt(m_current);
    emit packAboutToChange();
    change();
    m_current = std::clamp(current, 0, levelCount() - 1);
    m_startCells.reset();
    emit packChanged();
    if (idAt(m_current) != shown)
        emit levelSwitched();
    emit levelChanged();
    emit edited();
}

} // namespace tilecade
