#include "shell/appearance.h"

#include "ui/check_box_style.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QFile>
#include <QFont>

namespace tilecade {
namespace {

class TilecadeStyle : public CheckBoxStyle {
public:
    TilecadeStyle() : CheckBoxStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton; // A click on the seek bar goes there.
        case SH_MenuBar_AltKeyNavigation:                         // Alt belongs to the picker.
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText: return 0;
        default: return CheckBoxStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette darkPalette()
{
    // Every role is set, so that nothing of a light system palette shows through.
    QPalette palette(colors::raised, colors::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colors::muted.darker(130));
    }
    palette.setColor(QPalette::Base, colors::night);
    palette.setColor(QPalette::AlternateBase, colors::panel);
    palette.setColor(QPalette::ToolTipBase, colors::raised);
    palette.setColor(QPalette::PlaceholderText, colors::muted);
    palette.setColor(QPalette::Highlight, colors::line.lighter(140));
    palette.setColor(QPalette::Link, colors::accent);
    palette.setColor(QPalette::LinkVisited, colors::accent);
    for (int group = 0; group < QPalette::NColorGroups; ++group) {
        for (int role = 0; role < QPalette::NColorRoles; ++role) {
            const auto colorGroup = static_cast<QPalette::ColorGroup>(group);
            const auto colorRole = static_cast<QPalette::ColorRole>(role);
            palette.setBrush(colorGroup, colorRole, palette.brush(colorGroup, colorRole));
        }
    }
    return palette;
}

/// The sheet names its colours, so that they are set in one place.
QString styleSheet()
{
    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : {std::pair("@night", colors::night),
                                      {"@panel", colors::panel},
                                      {"@raised", colors::raised},
                                      {"@line", colors::line},
                                      {"@text", colors::text},
                                      {"@muted", colors::muted},
                                      {"@good", colors::good},
                                      {"@bad", colors::bad},
                                      {"@accent", colors::accent}})
        sheet.replace(QLatin1String(name), color.name());
    return sheet;
}

} // namespace

void applyAppearance()
{
    QApplication::setStyle(new TilecadeStyle);
    QApplication::setPalette(darkPalette());
    QApplication::setCursorFlashTime(0); // A blinking caret would keep a timer running in a menu.
    QFont font = QApplication::font();
    font.setFamilies({"Open Sans", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setWindowIcon(namedIcon("tilecade"));
    QApplication::setDesktopFileName(QStringLiteral("app.tilecade.Tilecade"));
    qApp->setStyleSheet(styleSheet());
}

int interfaceSizeFor(QSize screen, std::optional<int> chosen)
{
    const auto largestShowing = [screen](QSize room) {
        constexpr int step = 25;
        return std::max(100,
                        std::min(100 * screen.width() / room.width(), 100 * screen.height() / room.height()) /
                            step * step);
    };
    return chosen ? std::min(*chosen, largestShowing({1024, 600})) : largestShowing({1920, 1080});
}

} // namespace tilecade
