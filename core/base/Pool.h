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
    Pool() = default;
    Pool(Pool&&) = default;
    Pool& operator=(Pool&&) = default;

    /// An empty pool that goes on in the room that this one has left, so that small files do not each waste a slab.
    Pool takeRoom();
    /// Keeps the other's views valid for as long as this pool lasts.
    void share(const Pool& other) { m_slabs.insert(m_slabs.begin(), other.m_slabs.begin(), other.m_slabs.end()); }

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
        const std::span bytes = std::as_bytes(std::span(items));
        void* const kept = std::memcpy(allocate(bytes.size(), alignof(T)), bytes.data(), bytes.size());
        return {static_cast<const T*>(kept), items.size()};
    }

    template <typename T>
    T& keepOne(const T& item)
    {
        static_assert(std::is_trivially_copyable_v<T>, "a pool runs no destructors");
        return *std::construct_at(static_cast<T*>(allocate(sizeof(T), alignof(T))), item);
    }

private:
    void* allocate(std::size_t size, std::size_t alignment)
    {
        const std::size_t start = (m_used + alignment - 1) & ~(alignment - 1);
        if (m_slabs.empty() || start + size > m_capacity)
            return allocateInNewSlab(size);
        m_used = start + size;
        return m_slabs.back().get() + start;
    }
    void* allocateInNewSlab(std::size_t size);

    std::vector<std::shared_ptr<std::byte[]>> m_slabs;
    /// These two are of the last slab.
    std::size_t m_used = 0;
    std::size_t m_capacity = 0;
};

} // namespace propscope
