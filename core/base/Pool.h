#pragma once

#include "core/base/Text.h"

#include <cstring>
#include <memory>
#include <span>
#include <type_traits>

namespace propscope {

/// Holds the text and lists that one file's declarations point into. Moving a pool keeps those views valid.
class Pool {
public:
    Text keep(Text text)
    {
        if (text.empty())
            return {};
        return {static_cast<const char*>(std::memcpy(allocate(text.size(), 1), text.data(), text.size())), text.size()};
    }

    template <typename T>
    std::span<const T> keep(const std::vector<T>& items)
    {
        static_assert(std::is_trivially_copyable_v<T>, "a pool runs no destructors");
        if (items.empty())
            return {};
        const std::size_t size = items.size() * sizeof(T);
        return {static_cast<const T*>(std::memcpy(allocate(size, alignof(T)), items.data(), size)), items.size()};
    }

    template <typename T>
    T& keepOne(const T& item)
    {
        static_assert(std::is_trivially_copyable_v<T>, "a pool runs no destructors");
        return *std::construct_at(static_cast<T*>(allocate(sizeof(T), alignof(T))), item);
    }

private:
    using Slab = std::shared_ptr<std::max_align_t[]>;
    struct Room {
        const void* slab;
        std::byte* next;
        std::byte* end;
    };

    void* allocate(std::size_t size, std::size_t alignment)
    {
        if (m_slabs.empty() || m_slabs.back().get() != s_room.slab ||
            s_room.end - s_room.next < static_cast<std::ptrdiff_t>(size + alignment))
            return allocateElsewhere(size, alignment);
        std::byte* const start = s_room.next + (static_cast<std::size_t>(s_room.end - s_room.next) & (alignment - 1));
        s_room.next = start + size;
        return start;
    }
    void* allocateElsewhere(std::size_t size, std::size_t alignment);

    /// Most files keep a few kilobytes, so a thread's pools fill one slab together. It lives as long as any of them.
    static inline constinit thread_local Room s_room{};
    std::vector<Slab> m_slabs;
};

} // namespace propscope
