#include "bench/allocations.h"

#include <cstdlib>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)

#include <malloc.h>

namespace {

thread_local std::size_t allocationsSoFar = 0;

} // namespace

// Qt's containers do not go through operator new, so the count is taken below it.
// NOLINTBEGIN: these names are glibc's.
extern "C" {

void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t nmemb, std::size_t size);
void* __libc_realloc(void* ptr, std::size_t size);

void* malloc(std::size_t size) noexcept
{
    ++allocationsSoFar;
    return __libc_malloc(size);
}

void* calloc(std::size_t nmemb, std::size_t size) noexcept
{
    ++allocationsSoFar;
    return __libc_calloc(nmemb, size);
}

void* realloc(void* ptr, std::size_t size) noexcept
{
    ++allocationsSoFar;
    return __libc_realloc(ptr, size);
}
}
// NOLINTEND

std::optional<std::size_t> tilecade::bench::allocationCount()
{
    return allocationsSoFar;
}

std::optional<std::size_t> tilecade::bench::heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

#else

std::optional<std::size_t> tilecade::bench::allocationCount()
{
    return std::nullopt;
}

std::optional<std::size_t> tilecade::bench::heapBytes()
{
    return std::nullopt;
}

#endif
