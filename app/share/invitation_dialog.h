#pragma once

#include "render/theme_library.h"
#include "sharing/shared_pack.h"

#include <QDialog>

namespace tilecade {

/// Shows what a friend has sent, and asks whether to play it and to keep it.
class InvitationDialog : public QDialog {
    Q_OBJECT

public:
    /// What exec() returns.
    enum Answer { Cancel = Rejected, Play = Accepted, KeepAndPlay };

    InvitationDialog(const SharedPack& pack, const QString& name, ThemeLibrary& themes, QWidget* parent);
};

} // namespace tilecade
