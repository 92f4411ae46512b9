#pragma once

#include "share/share_dialog.h"
#include "storage/library.h"

namespace tilecade {

class Navigator;
struct AppContext;

/// Opens the Share dialog for the editor, the level list and the results, with the runs that can go along.
class ShareFlow : public QObject {
    Q_OBJECT

public:
    ShareFlow(AppContext& context, Navigator& navigator);

    void share(const LevelChoice& choice);
    /// What the game screen is showing, unless it is a listed level.
    void shareUnlisted();

private:
    void shareDocument(const std::optional<Replay>& latestWin = std::nullopt);
    void open(ShareDialog::Subject subject);

    AppContext* m_context;
    Navigator* m_navigator;
};

} // namespace tilecade
