#pragma once

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace propscope {

/// Passes the memory of a large list from an owner that ends to the next one. Fresh memory costs a page fault every
/// four kilobytes, which is most of the time that copying such a list takes. Copies share the one spare.
template <typename Item>
class SpareList {
public:
    /// Empty, with room for `count` items.
    std::vector<Item> take(std::size_t count) const
    {
        std::vector<Item> list = exchanged({});
        list.clear();
        // Room that is never written costs nothing, and lets the list serve again after it has grown a little.
        if (list.capacity() < count)
            list.reserve(count + count / 8);
        return list;
    }
    void give(std::vector<Item> list) const { exchanged(std::move(list)); }

private:
    struct Slot {
        std::mutex mutex;
        std::vector<Item> list;
    };

    std::vector<Item> exchanged(std::vector<Item> list) const
    {
        const std::scoped_lock lock(m_slot->mutex);
        return std::exchange(m_slot->list, std::move(list));
    }

    std::shared_ptr<Slot> m_slot = std::make_shared<Slot>();
};

} // namespace propscope
