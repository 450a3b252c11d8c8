#pragma once

#include "core/model/Project.h"

/// An engine's declarations are far larger than the processor's cache, so a pass over them mostly waits for memory.
/// These ask for what will be read next, so that the waits overlap. They are hints, and change no result.
namespace propscope {

inline void prefetchBytes([[maybe_unused]] const void* data, [[maybe_unused]] std::size_t size)
{
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t most = 64 * cacheLine;
    for (std::size_t offset = 0; offset < std::min(size, most); offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(data) + offset);
    // GCC would drop every call of a function that only prefetches.
    asm volatile("");
#endif
}

/// Each list is text, a span or a vector.
template <typename... Lists>
void prefetch(const Lists&... lists)
{
    (prefetchBytes(lists.data(), lists.size() * sizeof *lists.data()), ...);
}

/// For a pass that has come to `index`: first a later member's declaration, and then what that points to.
template <typename DeclAt>
void prefetchMembersAfter(std::size_t index, std::size_t count, DeclAt declAt)
{
    constexpr std::size_t lead = 4;
    if (index + 2 * lead >= count)
        return;
    prefetch(std::span(declAt(index + 2 * lead), 1));
    const PropertyDecl& next = *declAt(index + lead);
    prefetch(next.markup.excerpt, next.markup.specifiers, next.markup.metadata, next.name, next.type);
}

} // namespace propscope
