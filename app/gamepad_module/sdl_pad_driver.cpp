#include "gamepad/pad_driver.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <map>
#include <memory>

namespace tilecade {
namespace {

constexpr std::array sdlButtons{std::pair{SDL_CONTROLLER_BUTTON_A, PadButton::South},
                                std::pair{SDL_CONTROLLER_BUTTON_B, PadButton::East},
                                std::pair{SDL_CONTROLLER_BUTTON_X, PadButton::West},
                                std::pair{SDL_CONTROLLER_BUTTON_Y, PadButton::North},
                                std::pair{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
                                std::pair{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
                                std::pair{SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
                                std::pair{SDL_CONTROLLER_BUTTON_START, PadButton::Start},
                                std::pair{SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
                                std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
                                std::pair{SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
                                std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right}};

class SdlPadDriver : public PadDriver {
public:
    SdlPadDriver() = default;
    Q_DISABLE_COPY_MOVE(SdlPadDriver)
    ~SdlPadDriver() override
    {
        m_pads.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    QList<PadReading> read() override
    {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERBUTTONDOWN)
                noteTap(event.cbutton);
        }
        std::erase_if(m_pads, [](const auto& entry) {
            return SDL_GameControllerGetAttached(entry.second.controller.get()) == SDL_FALSE;
        });
        openNewPads();
        QList<PadReading> readings;
        for (auto& [id, pad] : m_pads)
            readings.append({id, pad.name, takeState(pad)});
        return readings;
    }

private:
    struct Closer {
        void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
    };
    struct Pad {
        std::unique_ptr<SDL_GameController, Closer> controller;
        QString name;
        /// A press and its release may both come between two readings.
        PadButtons tapped;
    };

    void openNewPads()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
            if (m_pads.contains(id) || SDL_IsGameController(index) == SDL_FALSE)
                continue;
            if (SDL_GameController* controller = SDL_GameControllerOpen(index))
                m_pads[id] = {{controller, {}}, QString::fromUtf8(SDL_GameControllerName(controller)), {}};
        }
    }

    void noteTap(const SDL_ControllerButtonEvent& press)
    {
        const auto pad = m_pads.find(press.which);
        for (const auto& [sdlButton, button] : sdlButtons) {
            if (pad != m_pads.end() && sdlButton == press.button)
                pad->second.tapped |= button;
        }
    }

    static PadState takeState(Pad& pad)
    {
        const auto axis = [&](SDL_GameControllerAxis which) {
            return SDL_GameControllerGetAxis(pad.controller.get(), which) / -double{SDL_JOYSTICK_AXIS_MIN};
        };
        PadState state{std::exchange(pad.tapped, {}),
                       {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)}};
        for (const auto& [sdlButton, button] : sdlButtons) {
            if (SDL_GameControllerGetButton(pad.controller.get(), sdlButton) != 0)
                state.buttons |= button;
        }
        return state;
    }

    /// SDL counts its ids up, so these are in the order of plugging in.
    std::map<SDL_JoystickID, Pad> m_pads;
};

} // namespace
} // namespace tilecade

extern "C" Q_DECL_EXPORT tilecade::PadDriver* createPadDriver()
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The windows are Qt's, and not SDL's.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? new tilecade::SdlPadDriver : nullptr;
}
