#pragma once

#include <functional>

namespace tilecade {

/// Runs `here` on this thread and `beside` on a new one of the same priority, and waits for both.
void runInParallel(const std::function<void()>& here, const std::function<void()>& beside);

} // namespace tilecade
