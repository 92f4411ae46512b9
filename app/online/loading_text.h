#pragma once

#include "netplay/loading.h"

#include <QCoreApplication>

namespace tilecade {

inline QString describeLoading(const net::Loading& loading)
{
    QString text;
    switch (loading.stage) {
    case net::Loading::Stage::Level:
        text = QCoreApplication::translate("Loading", "Loading the level…");
        break;
    case net::Loading::Stage::Game: text = QCoreApplication::translate("Loading", "Loading the game…"); break;
    case net::Loading::Stage::CatchUp:
        text = QCoreApplication::translate("Loading", "Catching up with the game…");
        break;
    }
    return loading.percent > 0
               ? QCoreApplication::translate("Loading", "%1 %2%").arg(text, QString::number(loading.percent))
               : text;
}

} // namespace tilecade
