#include "play/on_screen_controls.h"

#include "play/touch_controls.h"

#include <QGridLayout>
#include <QInputDevice>

namespace tilecade {

OnScreenControls::OnScreenControls(const Settings& settings, QGridLayout& layout)
    : QObject(&layout), m_settings(&settings), m_joystick(new Joystick), m_action(new ActionPad),
      m_isTouched(std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen,
                                     &QInputDevice::type) > 0)
{
    auto* corners = new QHBoxLayout;
    corners->setContentsMargins(26, 0, 44, 22);
    corners->addWidget(m_joystick, 0, Qt::AlignLeft | Qt::AlignBottom);
    corners->addWidget(m_action, 0, Qt::AlignRight | Qt::AlignBottom);
    layout.addLayout(corners, 0, 0);
    for (TouchControl* control : std::initializer_list<TouchControl*>{m_joystick, m_action}) {
        control->hide();
        connect(control, &TouchControl::pressed, this, &OnScreenControls::pressed);
    }
}

void OnScreenControls::showFor(const GameKind* kind)
{
    const TouchControls when = m_settings->touchControls();
    const bool isWanted = when == TouchControls::Always || (when == TouchControls::AfterTouch && m_isTouched);
    const GameKind* shown = isWanted ? kind : nullptr;
    if (std::exchange(m_kind, shown) == shown)
        return;
    const std::optional<Button> action = shown ? shown->spaceBar : std::nullopt;
    m_joystick->setVisible(shown != nullptr);
    m_action->setVisible(action.has_value());
    if (action) // In the order of PlayTraits::Steering.
        m_action->setUp(*action,
                        std::array{"jump", "bomb", "drop"}.at(static_cast<size_t>(shown->traits.steering)));
}

bool OnScreenControls::areShown() const
{
    return m_kind != nullptr;
}

Buttons OnScreenControls::held() const
{
    return m_joystick->held() | m_action->held();
}

} // namespace tilecade
