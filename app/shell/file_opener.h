#pragma once

#include "storage/library.h"
#include "window/symbol_map_offer.h"

#include <QObject>

class QMimeData;

namespace tilecade {

class LevelFlow;
class Navigator;
struct AppContext;

/// What was pasted or dropped: a file, or else a picture's bytes or text.
struct Delivery {
    QString path;
    QByteArray bytes = {};

    static Delivery of(const QMimeData& data);
    bool isEmpty() const { return path.isEmpty() && bytes.isEmpty(); }
};

/// What a file or a code leads to that was named on the command line, chosen, dropped or pasted.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(AppContext& context, Navigator& navigator, LevelFlow& levels);

    /// A pack or a replay. A pack opens in the editor if that is showing.
    void open(const QString& path);
    /// As open() if the file has no such level.
    void play(const QString& path, int level);
    void receive(const Delivery& delivery);

private:
    /// Asks whether to play and to keep what a friend has sent.
    void invite(const ListedPack& pack);
    /// Copies it among the user's packs. Returns it as it was if that fails.
    ListedPack keep(const ListedPack& pack);
    void askAndOpen();
    void list(const QString& path);
    void watch(const QString& path);
    ListedPack packAt(const QString& path);
    /// Offers to map its symbols, which makes a copy among the user's packs.
    ListedPack withOurSymbols(const ListedPack& pack, MapOffer when);
    /// Makes it a recent file, and the pack that the level list opens at.
    void select(const ListedPack& pack);
    void refuse(const QString& reason);

    AppContext* m_context;
    Navigator* m_navigator;
    LevelFlow* m_levels;
};

} // namespace tilecade
