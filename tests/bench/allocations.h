#pragma once

#include <cstddef>
#include <optional>

namespace tilecade::bench {

/// Calls of malloc, calloc and realloc on this thread so far. Both need glibc.
std::optional<std::size_t> allocationCount();
std::optional<std::size_t> heapBytes();

} // namespace tilecade::bench
