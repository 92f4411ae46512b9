#include "bench/bench.h"
#include "shell/appearance.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const QApplication application(argc, argv);
    tilecade::applyAppearance();
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    using namespace tilecade::bench;
    for (const auto& [name, measure] : {std::pair("insight", &measureInsight),
                                        {"solver", &measureSolver},
                                        {"editor", &measureEditor},
                                        {"game", &measureGame},
                                        {"tick", &measureTick},
                                        {"start", &measureStart},
                                        {"memory", &measureLongPlay},
                                        {"bomber", &measureBomber},
                                        {"network", &measureNetwork},
                                        {"freezes", &measureFileFreezes},
                                        {"freezes", &measureReplayFreezes},
                                        {"freezes", &measureTestPlayFreezes},
                                        {"freezes", &measureAdventureChecks},
                                        {"online", &measureNetworkFreezes}}) {
        if (chosen.isEmpty() || chosen.contains(name))
            measure();
    }
}
