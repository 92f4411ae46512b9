#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace tilecade {

/// Runs `work` on another thread and returns when it is done. Meanwhile the window goes on painting, shows
/// `text` with a progress bar if the wait is long, and keeps the user's input for afterwards. Like a modal
/// dialog, a wait sends the window QEvent::WindowBlocked.
void runWithProgress(QWidget& window, const QString& text, const std::function<void()>& work);

/// The same for work that has a result.
template <typename Work>
auto resultWithProgress(QWidget& window, const QString& text, const Work& work)
{
    std::optional<decltype(work())> result;
    runWithProgress(window, text, [&] { result.emplace(work()); });
    return std::move(result).value();
}

/// For timers, which must not start a command in the middle of the one that is waiting.
bool isWaitingWithProgress();

} // namespace tilecade
