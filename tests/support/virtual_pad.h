#pragma once

#include "gamepad/gamepads.h"
#include "gamepad/menu_navigation.h"
#include "support/app_driver.h"
#include "support/levels.h"

#include <QDir>
#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tilecade::test {

/// The window with gamepads, and a folder in place of /dev/input.
class PadApp : public AppDriver {
public:
    PadApp(WindowRequest::Screen screen, const Pack& pack)
    {
        launch(screen, pack);
        QDir().mkpath(path("input"));
        m_pads = new Gamepads(window(), window().settings(), path("input"));
        window().update();
        QTRY_VERIFY(m_pads->isAvailable());
    }

    const Gamepads& pads() const { return *m_pads; }
    const Game& state() const { return game().session()->game(); }
    double xOf(int player) const { return state().avatar(player).box.x(); }
    void runTicks(int count) const
    {
        const int until = state().tick() + count;
        QVERIFY(playUntil([&] { return state().tick() >= until; }));
    }

private:
    Gamepads* m_pads;
};

/// One of SDL's virtual joysticks. Each call returns when the program has dealt with it.
class VirtualPad {
public:
    VirtualPad(const PadApp& app, int expectedPlayer, const char* name = "Test pad")
    {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.name = name;
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        putFile(app.path("input/event" + QString::number(SDL_JoystickInstanceID(m_joystick))), {});
        QTRY_COMPARE(app.pads().padName(expectedPlayer).value_or(QString()), name);
    }
    ~VirtualPad()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
        settle();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(SDL_GameControllerButton button, bool isDown) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, isDown ? SDL_PRESSED : SDL_RELEASED);
        settle();
    }
    /// Down and up between two polls, so that a slow machine cannot make it repeat.
    void tap(SDL_GameControllerButton button) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, SDL_PRESSED);
        SDL_JoystickUpdate();
        set(button, false);
    }
    void lean(double x, double y) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX, x * SDL_JOYSTICK_AXIS_MAX);
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY, y * SDL_JOYSTICK_AXIS_MAX);
        settle();
    }
    /// Taps until the control has the focus.
    bool goTo(const QString& name, SDL_GameControllerButton button) const
    {
        for (int taps = 0; taps < 40 && focusName() != name; ++taps)
            tap(button);
        return focusName() == name;
    }
    static QString focusName() { return inputWidget() ? inputWidget()->objectName() : QString(); }

    /// Each round outlasts the polling interval, however late it runs.
    static void settle()
    {
        for (int round = 0; round < 3; ++round) {
            QTest::qSleep(9);
            QCoreApplication::processEvents();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace tilecade::test
