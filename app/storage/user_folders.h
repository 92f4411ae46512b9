#pragma once

#include <QStandardPaths>

namespace tilecade {

/// Where everything of the user's is kept.
struct UserFolders {
    QString config;
    QString data;

    static UserFolders standard()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
    }

    QString settingsFile() const { return config + "/settings.ini"; }
    QString progressFile() const { return data + "/progress.json"; }
    QString ratingsFile() const { return data + "/ratings.json"; }
    QString stampsFile() const { return data + "/stamps.json"; }
    QString levels() const { return data + "/levels"; }
    /// The last code that was pasted and not kept.
    QString pasted() const { return data + "/pasted"; }
    QString replays() const { return data + "/replays"; }
    QString recovery() const { return data + "/recovery"; }
    QString wins() const { return data + "/wins"; }
};

} // namespace tilecade
