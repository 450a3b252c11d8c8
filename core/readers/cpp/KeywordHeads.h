#pragma once

#include "core/readers/cpp/Keywords.h"

#include <bit>
#include <cstring>

/// Tells keywords from names by their first eight bytes, with no branch.
namespace propscope::cpp {

/// The start of a word, filled up with zeros.
using WordHead = std::uint64_t;

/// No token has this kind. It stands for "look closer".
inline constexpr auto kUndecidedKind = static_cast<Kind>(UINT8_MAX);

constexpr WordHead headOf(Text word)
{
    std::array<char, sizeof(WordHead)> bytes{};
    std::ranges::copy(word.substr(0, bytes.size()), bytes.begin());
    return std::bit_cast<WordHead>(bytes);
}

class KeywordHeads {
public:
    static constexpr std::size_t kLongestWord = 64;

    consteval KeywordHeads()
    {
        constexpr WordHead goldenRatio = 0x9E3779B97F4A7C15;
        for (m_multiplier = goldenRatio; !placeAll();)
            m_multiplier *= goldenRatio;
        for (std::size_t size = 0; size <= kLongestWord; ++size)
            m_masks[size] = headOf(Text("\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF").substr(0, size));
    }

    /// Gives `otherwise` if the word is surely no keyword. Eight bytes must be readable from its start.
    Kind kindOf(Text word, Kind otherwise) const
    {
        WordHead head = 0;
        std::memcpy(&head, word.data(), sizeof head);
        head &= m_masks[word.size()];
        const std::size_t slot = slotOf(head);
        // With a conditional expression, GCC branches. Only a name can match, and every keyword has Name's one bit.
        const unsigned ifKeyword = 0U - static_cast<unsigned>(m_heads[slot] == head);
        return static_cast<Kind>((std::to_underlying(m_kinds[slot]) & ifKeyword) | std::to_underlying(otherwise));
    }

private:
    static constexpr int kSlotBits = 10;

    constexpr std::size_t slotOf(WordHead head) const { return (head * m_multiplier) >> (64 - kSlotBits); }

    /// False if two heads want one slot.
    constexpr bool placeAll()
    {
        m_heads = {};
        const auto place = [this](const Keyword& keyword) {
            const WordHead head = headOf(keyword.text);
            const bool isSettled = keyword.text.size() < sizeof head && keyword.kind < Kind::BindDelegates;
            m_kinds[slotOf(head)] = isSettled ? keyword.kind : kUndecidedKind;
            const WordHead earlier = std::exchange(m_heads[slotOf(head)], head);
            return earlier == 0 || earlier == head;
        };
        return std::ranges::all_of(kKeywords, place) && place({kDynamicDelegatePrefix, Kind::DynamicDelegate});
    }

    WordHead m_multiplier = 0;
    std::array<WordHead, 1U << kSlotBits> m_heads{};
    std::array<Kind, 1U << kSlotBits> m_kinds{};
    std::array<WordHead, kLongestWord + 1> m_masks{};
};

} // namespace propscope::cpp
